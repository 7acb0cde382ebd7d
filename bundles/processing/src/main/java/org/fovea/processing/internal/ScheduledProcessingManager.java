package org.fovea.processing.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;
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

    /** One without the Flink engine. */
    public ScheduledProcessingManager(
            EventStreamManager streams,
            IndicationManager indications,
            FocusedProcessingManager focus,
            AreaRegistrationManager areas) {
        this(streams, indications, focus, areas, null);
    }

    @Activate
    public ScheduledProcessingManager(
            @Reference(policyOption = GREEDY) EventStreamManager streams,
            @Reference(policyOption = GREEDY, target = "(!(fovea.engine=flink))") IndicationManager indications,
            @Reference(policyOption = GREEDY) FocusedProcessingManager focus,
            @Reference(policyOption = GREEDY) AreaRegistrationManager areas,
            @Reference(policyOption = GREEDY, target = "(fovea.engine=flink)", cardinality = OPTIONAL) @Nullable
                    IndicationManager flink) {
        this.streams = streams;
        this.indications = new EngineChoice(indications, flink);
        this.focus = focus;
        this.areas = areas;
    }

    @Override
    public LiveProcessing start(
            List<ScenarioTemplate> templates, long start, ProcessingSettings settings, Stopwatch stopwatch) {
        StreamCatalog catalog = templates.get(0).knowledge().streams();
        Scenarios scenarios = open(ProcessingState.EMPTY, catalog, settings, stopwatch, new Activity());
        return filled(
                scenarios,
                () -> templates.stream()
                        .sorted(Comparator.comparing(ScenarioTemplate::name, NaturalOrder::compare))
                        .map(template -> new Version(template.name(), template))
                        .forEach(version -> stopwatch.run(
                                "initialization", () -> scenarios.deploy(version, watch -> watch.startAt(start)))));
    }

    @Override
    public LiveProcessing resume(
            ProcessingState state,
            Map<String, ScenarioTemplate> versions,
            Map<String, CompiledProgram> programs,
            StreamCatalog catalog,
            ProcessingSettings settings,
            Stopwatch stopwatch,
            Activity activity) {
        Scenarios scenarios = open(state, catalog, settings, stopwatch, activity);
        Function<String, Version> lookUp = id -> new Version(id, Objects.requireNonNull(versions.get(id), id));
        return filled(
                scenarios, () -> scenarios.restore(state, lookUp, id -> Objects.requireNonNull(programs.get(id), id)));
    }

    private Scenarios open(
            ProcessingState state,
            StreamCatalog catalog,
            ProcessingSettings settings,
            Stopwatch stopwatch,
            Activity activity) {
        Timeline timeline = new Timeline(streams.newHistory(catalog), settings.history(), state);
        return new Scenarios(
                new Surroundings(
                        streams,
                        indications,
                        focus,
                        areas,
                        timeline,
                        new Mutes(state.mutes()),
                        settings,
                        activity,
                        new ArrayList<>(),
                        new ArrayList<>()),
                catalog,
                stopwatch,
                state.iterations());
    }

    private static Scenarios filled(Scenarios scenarios, Runnable fill) {
        try {
            fill.run();
            return scenarios;
        } catch (RuntimeException e) {
            scenarios.close();
            throw e;
        }
    }
}
