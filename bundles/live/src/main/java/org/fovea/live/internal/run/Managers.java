package org.fovea.live.internal.run;

import org.fovea.api.events.EventStreamManager;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.program.Languages;
import org.fovea.api.results.OutputFormat;
import org.fovea.api.template.TemplateRepository;

/** The services that processing stands on. When any of them changes, it is saved and resumed on the new ones. */
public record Managers(
        KnowledgeBase knowledge,
        TemplateRepository templates,
        EventStreamManager streams,
        ProcessingManager processing,
        OutputFormat format,
        Languages languages) {}
