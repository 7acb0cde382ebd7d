package org.fovea.replay.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.report.Reports;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** Shows a replay to its report, if it has one, and times that as a stage. */
final class Reporting implements ResultReceiver {
    private static final String STAGE = "report";
    private static final String TRUTH = "truth.jsonl";

    private final List<Diagnostic> warnings = new ArrayList<>();
    private final Reports.@Nullable Recorder recorder;
    private final Path folder;
    private final boolean hasMap;
    private final Stopwatch stopwatch;

    Reporting(@Nullable Reports reports, ReplayRequest request, Stopwatch stopwatch) {
        this.recorder = reports == null || !request.report().wanted()
                ? null
                : stopwatch.get(STAGE, () -> record(reports, request, warnings));
        this.folder = request.out();
        this.hasMap = hasMap(request);
        this.stopwatch = stopwatch;
    }

    /** Programs alone need no knowledge, and then there is no map, nor a truth to draw on it. */
    private static boolean hasMap(ReplayRequest request) {
        return !request.knowledge().isEmpty() || !request.servers().isEmpty();
    }

    /** Removes an earlier run's report, which would not match the new logs. */
    void begin(Processing processing) {
        try {
            Files.deleteIfExists(folder.resolve(Reports.FILE_NAME));
        } catch (IOException e) {
            throw InputException.unwritable(folder, e);
        }
        timed(processing::observe);
    }

    void deployed(List<ScenarioTemplate> templates) {
        timed(wanted -> wanted.deployed(templates));
    }

    void describe(Knowledge knowledge) {
        if (hasMap) {
            timed(wanted -> wanted.describe(knowledge));
        }
    }

    void running(Collection<String> programs) {
        timed(wanted -> wanted.running(programs));
    }

    void played(EventBatch batch, StreamCatalog catalog) {
        timed(wanted -> wanted.played(batch, catalog));
    }

    /** Not timed, since the stage of the output covers it. */
    @Override
    public void receive(Output output) {
        if (recorder != null) {
            recorder.receive(output);
        }
    }

    void finish() {
        timed(wanted -> wanted.write(folder.resolve(Reports.FILE_NAME)));
    }

    List<Diagnostic> warnings() {
        return List.copyOf(warnings);
    }

    private void timed(Consumer<Reports.Recorder> work) {
        Reports.Recorder wanted = recorder;
        if (wanted != null) {
            stopwatch.run(STAGE, () -> work.accept(wanted));
        }
    }

    private static Reports.Recorder record(Reports reports, ReplayRequest request, List<Diagnostic> warnings) {
        Duration history = request.settings().history();
        Path named = request.report().truth();
        if (named != null) {
            return reports.record(history, List.of(named));
        }
        try {
            return reports.record(history, hasMap(request) ? truthBeside(request.events()) : List.of());
        } catch (InputException e) {
            // Nobody asked for that file, so it must not stop the run.
            Diagnostic fault = e.diagnostics().get(0);
            warnings.add(Diagnostic.warning(
                    fault.position(), fault.code(), fault.message() + "; the report shows no truth"));
            return reports.record(history, List.of());
        }
    }

    private static List<Path> truthBeside(List<Path> events) {
        return events.stream()
                .filter(Files::exists)
                .map(each -> Files.isDirectory(each) ? each.resolve(TRUTH) : each.resolveSibling(TRUTH))
                .distinct()
                .filter(Files::isRegularFile)
                .toList();
    }
}
