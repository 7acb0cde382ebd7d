package org.fovea.api.engine;

import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/**
 * A rule group's way out. Called only within {@link RuleGroup#fire} or a match's consequence. Whatever its methods
 * throw must end that call and reach its caller unchanged.
 */
public interface Agenda {
    /** The global {@code CONTEXT}. Always the same object; may be asked for at any time. */
    RuleContext context();

    /**
     * Announces a consequence that is about to run.
     *
     * @param variables the rule's bound variables by name; asked for only to explain a run
     */
    void firing(Supplier<Map<String, @Nullable Object>> variables);

    /** Reports that a condition or consequence threw. If this returns, the remaining matches fire as usual. */
    void failed(TemplateException error);
}
