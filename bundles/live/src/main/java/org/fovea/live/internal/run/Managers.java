package org.fovea.live.internal.run;

import org.fovea.api.events.EventStreamManager;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.functions.ModelTimeline;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.results.OutputFormat;
import org.fovea.api.template.TemplateRepository;
import org.fovea.support.Languages;

/** The services that processing stands on. When any of them changes, it is saved and resumed on the new ones. */
public record Managers(
        KnowledgeBase knowledge,
        TemplateRepository templates,
        EventStreamManager streams,
        ProcessingManager processing,
        OutputFormat format,
        Languages languages,
        ModelTimeline models) {
    /** Without the feature that reads models. */
    public Managers(
            KnowledgeBase knowledge,
            TemplateRepository templates,
            EventStreamManager streams,
            ProcessingManager processing,
            OutputFormat format,
            Languages languages) {
        this(knowledge, templates, streams, processing, format, languages, new ModelTimeline(file -> {
            throw ModelRepository.notInstalled(file.name());
        }));
    }

    public Managers with(ModelRepository repository) {
        return new Managers(
                knowledge, templates, streams, processing, format, languages, new ModelTimeline(repository::read));
    }
}
