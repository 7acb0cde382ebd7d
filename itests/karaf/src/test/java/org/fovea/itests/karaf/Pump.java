package org.fovea.itests.karaf;

import static org.junit.Assert.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.Prediction;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.fovea.api.source.Document;

/** The example of models as a live feed of one event a second, beyond the watermark that earlier tests have advanced. */
final class Pump implements AutoCloseable {
    static final Path EXAMPLE = KarafTestSupport.ROOT.resolve("docs/examples/models");

    private static final Pattern SCORED = Pattern.compile(
            "\"situation\":(\\d+),\"type\":\"interim\".*\"wear\":(\\d+),\"modelVersions\":\\{\"wear\":(\\d+)}");

    private final Karaf karaf;
    private final Intake.Source source = new Intake.Source("test", "pump");
    private long next;

    /** Also deploys the knowledge. */
    Pump(Karaf karaf) {
        Long watermark = karaf.retrying(Monitor.class, Monitor::statistics).watermark();
        this.karaf = karaf;
        this.next = watermark == null ? 1_000_000_000 : watermark / 1000 + 86_400;
        karaf.run("fovea:deploy-knowledge " + EXAMPLE.resolve("plant.ttl"));
    }

    /** In small messages, and without waiting for their results. */
    void send(int events) {
        for (long end = next + events; next < end; ) {
            long from = next;
            next = Math.min(end, from + 50);
            byte[] rows = LongStream.range(from, next)
                    .mapToObj(time -> time + ",plant:pump,Vibration," + time % 5)
                    .collect(Collectors.joining("\n"))
                    .getBytes(StandardCharsets.UTF_8);
            Intake.Submission message =
                    new Intake.Submission(source, "at-" + from, MessageFormat.CSV, new Document("rows", rows));
            assertEquals(
                    next - from,
                    karaf.retrying(Intake.class, intake -> intake.submit(message))
                            .accepted());
        }
    }

    void settle() {
        karaf.retrying(Intake.class, intake -> intake.advanceTo(next * 1000));
    }

    /** Each result as its situation, its answer and the version that it names. */
    List<String> scored() {
        OutputStore.Filter filter = new OutputStore.Filter(Set.of(Log.RESULTS), "scoring", null, null, null, null);
        return karaf.retrying(OutputStore.class, store -> store.read(0, filter, Integer.MAX_VALUE)).stream()
                .map(entry -> SCORED.matcher(entry.json()))
                .map(result ->
                        result.find() ? result.group(1) + " " + result.group(2) + " v" + result.group(3) : "other")
                .toList();
    }

    @Override
    public void close() {
        karaf.end(source);
        karaf.run("fovea:remove --close scoring.sptl");
        karaf.run("fovea:model remove wear");
        karaf.run("fovea:remove-knowledge plant.ttl");
    }

    /** A bundle's own model, which always gives its version. */
    record Constant(int version) implements Model {
        @Override
        public String name() {
            return "wear";
        }

        @Override
        public String kind() {
            return "constant";
        }

        @Override
        public List<String> features() {
            return List.of("vibration");
        }

        @Override
        public Prediction apply(List<?> values) {
            return Prediction.of((double) version);
        }
    }
}
