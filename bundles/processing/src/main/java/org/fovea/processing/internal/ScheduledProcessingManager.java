package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.Output;
import org.fovea.api.source.InputException;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ScenarioTemplate;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Puts the other managers to work on one schedule. */
@Component
public final class ScheduledProcessingManager implements ProcessingManager {
    private final EventStreamManager streams;
    private final IndicationManager indications;
    private final FocusedProcessingManager focus;
    private final AreaRegistrationManager areas;

    @Activate
    public ScheduledProcessingManager(
            @Reference EventStreamManager streams,
            @Reference IndicationManager indications,
            @Reference FocusedProcessingManager focus,
            @Reference AreaRegistrationManager areas) {
        this.streams = streams;
        this.indications = indications;
        this.focus = focus;
        this.areas = areas;
    }

    @Override
    public Processing start(
            List<ScenarioTemplate> templates, long start, ProcessingSettings settings, Stopwatch stopwatch) {
        Timeline timeline =
                new Timeline(streams.newHistory(templates.get(0).knowledge().streams()), settings.history());
        List<Output> outbox = new ArrayList<>();
        List<Scenario> scenarios = new ArrayList<>();
        for (ScenarioTemplate template : templates.stream()
                .sorted(Comparator.comparing(ScenarioTemplate::name, NaturalOrder::compare))
                .toList()) {
            AreaRegistry registry = areas.open();
            Situations situations = new Situations(template, registry, outbox::add);
            scenarios.add(new Scenario(
                    stopwatch.get("initialization", () -> phaseZero(template, start, settings)),
                    new IndicationClassifier(template, registry, situations, outbox::add),
                    situations,
                    new Rounds(template, focus, situations, timeline, settings, outbox::add),
                    registry));
        }
        return new Schedule(scenarios, timeline, outbox, new Workers(settings.threads()), stopwatch);
    }

    private IndicationProcessing phaseZero(ScenarioTemplate template, long start, ProcessingSettings settings) {
        try {
            return indications.start(template, start, settings.budgets());
        } catch (TemplateException e) {
            throw new InputException(Output.Problem.of(template, 0, start, e).position(), "phase-0", e.problem());
        }
    }
}
