package org.fovea.report.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.report.internal.Fixtures.list;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Area;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.source.SourceFile;
import org.fovea.report.internal.sample.Truth;
import org.fovea.results.internal.JsonOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunRecorderTest {
    private static final String SOURCE = "name \"t\";\n    terminate if done\n      with result x;\n    more;\n";

    @TempDir
    Path folder;

    @Test
    void aReasonQuotesItsRuleAndHidesItsFolder() {
        RunRecorder recorder = recorder(Fixtures.field(2), ReportPage.MOST_PACKED_BYTES);
        String reason = "the termination rule at /home/ann/t.sptl:2:5 matched";
        recorder.receive(new Output.Result(
                "t", 1, 1, Output.Result.Type.FINAL, 1, new TimeFrame(0, 1000), false, Map.of(), null, reason, null));

        assertThat(list(Fixtures.parse(recorder.json()).get("causes")))
                .containsExactly(Map.of(
                        "id", "t/1/1",
                        "reason", "the termination rule at t.sptl:2:5 matched",
                        "excerpt", "terminate if done\n  with result x;"));
    }

    @Test
    void aRunWithoutEventsStillHasItsMap() {
        Map<String, Object> run =
                Fixtures.parse(recorder(Fixtures.field(3), 1_000_000).json());

        assertThat(list(run.get("span"))).isEmpty();
        assertThat(list(run.get("notes"))).isEmpty();
        assertThat(list(((Map<?, ?>) run.get("map")).get("names"))).hasSize(3);
    }

    @Test
    void aRunWithoutKnowledgeHasItsLinesAndFits() throws IOException {
        RunRecorder recorder =
                new RunRecorder(new JsonOutputFormat(), Duration.ofHours(1), new Truth(List.of()), 10_000);
        recorder.running(List.of("p"));
        new Random(1)
                .longs(5_000)
                .forEach(value -> recorder.receive(new Output.Logged("p", Log.MATCHES, "o", 0, Map.of("v", value))));

        recorder.write(folder.resolve("report.html"));

        try (InputStream in = ReportPage.data(folder.resolve("report.html"))) {
            Map<String, Object> run = Fixtures.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            assertThat(list(run.get("programs"))).containsExactly("p");
            assertThat(list(((Map<?, ?>) run.get("lines")).get("kept"))).hasSizeBetween(100, 1_000);
        }
    }

    @Test
    void dataThatDoesNotPackIsThinnedUntilItFits() throws IOException {
        Knowledge field = Fixtures.field(2_000);
        RunRecorder recorder = recorder(field, 30_000);
        Random random = new Random(1);
        EventBatch.Builder events = new EventBatch.Builder(0);
        IntStream.range(0, 100_000).forEach(i -> events.add(i / 2_000 * 1000L, i % 2_000, random.nextDouble(), null));
        recorder.played(events.build(), field.streams());
        recorder.receive(Fixtures.granted(1, 1, Area.of("node:n1234")));
        recorder.receive(Fixtures.result(1, 1, Output.Result.Type.FINAL, Map.of()));

        recorder.write(folder.resolve("report.html"));

        String page = Files.readString(folder.resolve("report.html"));
        int data = page.indexOf("id=\"run\">");
        assertThat(page.indexOf('<', data) - data).isLessThan(40_100);
        try (InputStream in = ReportPage.data(folder.resolve("report.html"))) {
            Map<String, Object> run = Fixtures.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            assertThat(list(((Map<?, ?>) run.get("map")).get("names"))).contains("node:n1234");
            assertThat(list(run.get("notes")).toString()).contains("Nodes: ", " of 2,000", "Readings: ");
            assertThat(((Map<?, ?>) run.get("funnel")).get("events")).isEqualTo(new BigDecimal(100_000));
        }
    }

    private static RunRecorder recorder(Knowledge knowledge, int mostBytes) {
        RunRecorder recorder =
                new RunRecorder(new JsonOutputFormat(), Duration.ofHours(1), new Truth(List.of()), mostBytes);
        recorder.deployed("t", new SourceFile("/home/ann/t.sptl", SOURCE), knowledge, Duration.ZERO);
        return recorder;
    }
}
