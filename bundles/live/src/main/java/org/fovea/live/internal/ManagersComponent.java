package org.fovea.live.internal;

import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.util.List;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.program.ProgramLanguage;
import org.fovea.api.results.OutputFormat;
import org.fovea.api.template.TemplateRepository;
import org.fovea.live.internal.run.Managers;
import org.fovea.support.Languages;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/**
 * The hot swap. Its references are static, so when a manager or anything beneath one goes or is outranked, this
 * component is stopped first, which saves processing, and is then started on what is there, which resumes it.
 */
@Component(
        immediate = true,
        service = {})
public final class ManagersComponent {
    private final LiveServer server;

    @Activate
    public ManagersComponent(
            @Reference LiveServer server,
            @Reference(policyOption = GREEDY) KnowledgeBase knowledge,
            @Reference(policyOption = GREEDY) TemplateRepository templates,
            @Reference(policyOption = GREEDY) EventStreamManager streams,
            @Reference(policyOption = GREEDY) ProcessingManager processing,
            @Reference(policyOption = GREEDY) OutputFormat format,
            @Reference(name = "languages", policyOption = GREEDY) List<ProgramLanguage> languages,
            @Reference(name = "libraries", policyOption = GREEDY) List<FunctionLibrary> libraries,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = GREEDY) @Nullable
                    ModelRepository models) {
        this.server = server;
        Managers managers =
                new Managers(knowledge, templates, streams, processing, format, new Languages(languages, libraries));
        server.attach(models == null ? managers : managers.with(models));
    }

    @Deactivate
    void deactivate() {
        server.detach();
    }
}
