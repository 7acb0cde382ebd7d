package org.fovea.console.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.live.Workbench;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.report.Reports;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Interruption;
import org.fovea.api.source.SourcePosition;

/** One template over stored events, behind all that feeds it, with processing of its own on the calling thread. */
final class TrialRun implements ResultReceiver {
    private static final int STEP_EVENTS = 20_000;

    private final Cast cast;
    private final Reports.Recorder recorder;
    private final Map<SourcePosition, Diagnostic> problems = new LinkedHashMap<>();

    TrialRun(Cast cast, Reports.Recorder recorder) {
        this.cast = cast;
        this.recorder = recorder;
    }

    Workbench.Trial over(StoredEvents.Extract extract, ProcessingManager manager, ProcessingSettings live) {
        EventBatch events = extract.events();
        ProcessingSettings settings = new ProcessingSettings(1, live.history(), live.budgets(), Set.of());
        StreamCatalog catalog = cast.template().knowledge().streams();
        Map<String, CompiledProgram> programs = cast.programs();
        ProcessingState fresh = ProcessingState.startedAt(events.time(0)).withNewPrograms(programs.keySet());
        recorder.deployed(cast.templates());
        try (LiveProcessing processing = manager.resume(
                fresh, Map.of(), programs, catalog, settings, new Stopwatch(System::nanoTime), new Activity())) {
            cast.templates().forEach(template -> processing.deploy(template.name(), template));
            processing.observe(recorder);
            int from = 0;
            while (from < events.size()) {
                Interruption.check();
                long watermark = events.time(Math.min(from + STEP_EVENTS, events.size()) - 1) + 1;
                EventBatch step = events.slice(from, events.indexOf(watermark));
                recorder.played(step, catalog);
                processing.advance(step, watermark, this);
                from += step.size();
            }
            processing.finish(this);
        }
        return new Workbench.Trial(
                new TimeFrame(events.time(0), extract.span().end()),
                extract.shortened(),
                events.size(),
                Stream.concat(problems.values().stream(), cast.warnings().stream())
                        .toList(),
                recorder.json());
    }

    @Override
    public void receive(Output output) {
        Interruption.check();
        recorder.receive(output);
        if (output instanceof Output.Problem problem
                && problem.template().equals(cast.template().name())) {
            problems.putIfAbsent(
                    problem.position(),
                    Diagnostic.error(problem.position(), "phase-" + problem.phase(), problem.problem()));
        }
    }
}
