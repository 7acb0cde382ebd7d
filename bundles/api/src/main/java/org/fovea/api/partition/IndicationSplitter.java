package org.fovea.api.partition;

import org.fovea.api.template.ScenarioTemplate;

/** Service: divides phase 1 of a template. Any thread. */
public interface IndicationSplitter {
    /**
     * Builds the rules and deals them out, in the same way in every process. A rule group is never divided: it holds
     * the rules that are linked by reading the same stream, or by an interim stream. Throws a TemplateException as
     * {@link org.fovea.api.processing.IndicationManager#start} does.
     */
    SplitPhaseOne split(ScenarioTemplate template, int partitions);
}
