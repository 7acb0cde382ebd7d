package org.fovea.live.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.source.Document;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.live.internal.run.Managers;

/** One of the evaluation cases, as messages, with the logs that a replay gives up to its last event. */
record SharedCase(Document knowledge, Document template, List<String> rows, long end, List<String> logs) {
    private static final Path ROOT = Path.of(System.getProperty("fovea.root"));

    static SharedCase of(String name) {
        Path folder = ROOT.resolve("itests/cases").resolve(name);
        Document knowledge = Rig.document(folder.resolve("knowledge.ttl"));
        Document text = Rig.document(
                ROOT.resolve("templates").resolve(name.contains("dos") ? "dos-tracing.sptl" : "cloud-tracking.sptl"));
        Managers managers = Rig.managers(true, Rig.libraries());
        ScenarioTemplate template = managers.templates()
                .deploy(
                        managers.templates().read(text),
                        managers.knowledge().read(List.of(knowledge)),
                        TemplateOptions.DEFAULTS);
        StreamCatalog catalog = template.knowledge().streams();
        ReadOptions options =
                name.contains("dos") ? ReadOptions.DEFAULTS : ReadOptions.DEFAULTS.withMeasurement("PVPowerProduced");
        EventBatch.Builder all = new EventBatch.Builder(16);
        List<String> rows = new ArrayList<>();
        try (Recording recording = managers.streams().open(List.of(folder.resolve("events.csv")), options, catalog)) {
            for (EventBatch batch = recording.next(); batch != null; batch = recording.next()) {
                for (int i = 0; i < batch.size(); i++) {
                    all.add(batch.time(i), batch.stream(i), batch.value(i), null);
                    rows.add(String.join(
                            ",",
                            Times.format(batch.time(i)),
                            catalog.node(batch.stream(i)),
                            catalog.measurement(batch.stream(i)),
                            String.valueOf(batch.value(i))));
                }
            }
        }
        EventBatch events = all.build();
        long end = events.time(events.size() - 1) + 1;
        List<String> logs = new ArrayList<>();
        try (Processing processing = managers.processing()
                .start(List.of(template), events.time(0), ProcessingSettings.DEFAULTS, new Stopwatch(() -> 0))) {
            processing.advance(
                    events,
                    end,
                    output -> logs.add(managers.format().line(output).json()));
        }
        return new SharedCase(knowledge, text, rows, end, logs);
    }

    void deploy(Rig rig) {
        rig.deployments().putKnowledge(knowledge, "test");
        rig.deployments().putTemplate(template, Map.of(), "test");
    }

    /** In about this many messages, cut anywhere, each shuffled. */
    List<String> messages(int count, Random random) {
        List<String> messages = new ArrayList<>();
        for (int from = 0; from < rows.size(); ) {
            int to = Math.min(rows.size(), from + 1 + random.nextInt(2 * rows.size() / count));
            List<String> part = new ArrayList<>(rows.subList(from, to));
            Collections.shuffle(part, random);
            messages.add(String.join("\n", part));
            from = to;
        }
        return messages;
    }
}
