package org.fovea.api.template;

import java.util.List;

/** A builder block. */
public interface StreamProcessingBuilder {
    /** The rules in the order made. Leaves the context as it was. Throws a TemplateException with its place. */
    List<RuleInstance> build(ProcessingContext context);
}
