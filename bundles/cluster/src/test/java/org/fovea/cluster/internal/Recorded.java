package org.fovea.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;

/** One of the evaluation cases, replayed in about a dozen steps. */
record Recorded(ScenarioTemplate template, EventBatch events) {
    private static final Path ROOT = Path.of(System.getProperty("fovea.root"));

    static Recorded of(String name) {
        Path folder = ROOT.resolve("itests/cases").resolve(name);
        boolean attack = name.contains("dos");
        TemplateRepository templates = Cluster.LOCAL.templates();
        ScenarioTemplate template = templates.deploy(
                templates.read(ROOT.resolve(attack ? "templates/dos-tracing.sptl" : "templates/cloud-tracking.sptl")),
                Cluster.LOCAL.knowledge().load(List.of(folder.resolve("knowledge.ttl"))),
                TemplateOptions.DEFAULTS);
        ReadOptions options = attack ? ReadOptions.DEFAULTS : ReadOptions.DEFAULTS.withMeasurement("PVPowerProduced");
        EventBatch.Builder all = new EventBatch.Builder(0);
        try (Recording recording = Cluster.LOCAL
                .streams()
                .open(
                        List.of(folder.resolve("events.csv")),
                        options,
                        template.knowledge().streams())) {
            for (EventBatch batch = recording.next(); batch != null; batch = recording.next()) {
                for (int i = 0; i < batch.size(); i++) {
                    all.add(batch.time(i), batch.stream(i), batch.value(i), batch.payload(i));
                }
            }
        }
        return new Recorded(template, all.build());
    }

    /** The lines of all logs, with those of the end. The coordinator has one thread. */
    List<String> logs(ProcessingManager manager, IntConsumer beforeStep) {
        List<String> lines = new ArrayList<>();
        ResultReceiver receiver =
                output -> lines.add(String.valueOf(Cluster.LOCAL.format().line(output)));
        ProcessingSettings settings = new ProcessingSettings(1, Duration.ofHours(1), Budgets.DEFAULTS, Set.of());
        try (LiveProcessing processing =
                manager.start(List.of(template), events.time(0), settings, new Stopwatch(() -> 0))) {
            for (int from = 0, step = 0; from < events.size(); step++) {
                beforeStep.accept(step);
                long watermark = events.time(Math.min(from + events.size() / 12, events.size() - 1)) + 1;
                processing.advance(events.slice(from, events.indexOf(watermark)), watermark, receiver);
                from = events.indexOf(watermark);
                if (step == 3) {
                    // A node that is lost later is then restored from a checkpoint and a history.
                    assertThat(processing.snapshot().watermark()).isEqualTo(watermark);
                }
            }
            processing.finish(receiver);
        }
        return lines;
    }

    List<String> inOneProcess() {
        return logs(Cluster.LOCAL.processing(), step -> {});
    }
}
