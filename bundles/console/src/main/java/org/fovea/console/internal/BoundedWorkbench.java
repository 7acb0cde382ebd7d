package org.fovea.console.internal;

import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.live.Workbench;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.report.Reports;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;
import org.fovea.support.Bay;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Works on copies of what the server has, and on threads of its own. */
@Component
public final class BoundedWorkbench implements Workbench {
    private final StoredEvents stored;
    private final TemplateRepository templates;
    private final ProcessingManager processing;
    private final Reports reports;
    private final int mostEvents;
    private final Bay checks;
    private final Bay trials;
    private final Bay queries;

    @Activate
    public BoundedWorkbench(
            @Reference StoredEvents stored,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) TemplateRepository templates,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) ProcessingManager processing,
            @Reference Reports reports) {
        this(
                stored,
                templates,
                processing,
                reports,
                Bounds.forHeap(Runtime.getRuntime().maxMemory()));
    }

    public BoundedWorkbench(
            StoredEvents stored,
            TemplateRepository templates,
            ProcessingManager processing,
            Reports reports,
            Bounds bounds) {
        this.stored = stored;
        this.templates = templates;
        this.processing = processing;
        this.reports = reports;
        this.mostEvents = bounds.events();
        this.checks = new Bay("check", 2, bounds.brief(), bounds.memory());
        this.trials = new Bay("trial", 1, bounds.trial(), bounds.memory());
        this.queries = new Bay("query", 2, bounds.brief(), bounds.memory());
    }

    @Override
    public Check check(Document template, Map<String, String> parameters) {
        Knowledge knowledge = stored.knowledge();
        return checks.run(() -> {
            try {
                Cast cast = compile(template, parameters, knowledge);
                return new Check(cast.template().name(), cast.warnings());
            } catch (InputException e) {
                return new Check(null, e.diagnostics());
            }
        });
    }

    @Override
    public Trial run(Document template, Map<String, String> parameters, TimeFrame span) {
        return trials.run(() -> {
            StoredEvents.Extract extract = stored.readAll(span, mostEvents);
            Cast cast = compile(template, parameters, extract.knowledge());
            if (extract.events().size() == 0) {
                throw new InputException(
                        SourcePosition.of("trial"), "no-events", "the server has kept no events of this span");
            }
            ProcessingSettings settings = stored.settings();
            return new TrialRun(cast, reports.record(settings.history(), List.of()))
                    .over(extract, processing, settings);
        });
    }

    @Override
    public void stopTrial() {
        trials.stopAll();
    }

    @Override
    public Knowledge.Table query(String query, int limit) {
        Knowledge knowledge = stored.knowledge();
        return queries.run(() -> knowledge.table(query, limit));
    }

    @Deactivate
    void stop() {
        List.of(checks, trials, queries).forEach(Bay::stopAll);
    }

    private Cast compile(Document text, Map<String, String> parameters, Knowledge knowledge) {
        TemplateOptions options = new TemplateOptions(parameters, TemplateOptions.AUTO, stored.models());
        ScenarioTemplate template = templates.deploy(templates.read(text), knowledge, options);
        List<Diagnostic> unknown = options.unknownParameters(List.of(template), List.of());
        if (!unknown.isEmpty()) {
            throw new InputException(unknown);
        }
        Cast cast = new Cast(template, stored.templates(), stored.programs());
        if (!knowledge.equals(stored.knowledge())) {
            throw new UnavailableException(UnavailableException.Cause.AWAY, "the knowledge has just been replaced");
        }
        return cast;
    }
}
