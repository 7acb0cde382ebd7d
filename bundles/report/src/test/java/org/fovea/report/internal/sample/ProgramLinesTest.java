package org.fovea.report.internal.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.report.internal.Fixtures.list;
import static org.fovea.report.internal.Fixtures.numbers;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.report.internal.Fixtures;
import org.fovea.report.internal.json.Json;
import org.fovea.results.internal.JsonOutputFormat;
import org.junit.jupiter.api.Test;

class ProgramLinesTest {
    private final ProgramLines lines = new ProgramLines(new JsonOutputFormat());

    @Test
    void aBusyOutputIsThinnedButCountedAndARareOneStaysWhole() {
        for (int second = 0; second < 200_000; second++) {
            add(second % 20_000 == 7 ? "rare" : "busy", second, "x".repeat(100));
        }

        assertThat(Json.text(lines).length()).isBetween(2_000_000, 5_000_000);
        assertThat(sources())
                .extracting(source -> source.get("count").toString())
                .containsExactly("199990", "10");
        assertThat(numbers(sources().get(0).get("bars")).length).isBetween(64, 128);
        assertThat(Arrays.stream(numbers(sources().get(0).get("bars"))).sum()).isEqualTo(199_990);
        assertThat(kept()).filteredOn(line -> line.get(1).equals("rare")).hasSize(10);
        assertThat(kept().get(0).get(2).toString()).startsWith("{\"program\":\"p\",\"time\":0,");
    }

    @Test
    void aLineBeforeTheOthersGetsTheFirstBar() {
        add("late", 5_000, "");
        add("early", -5_000, "");

        assertThat(numbers(sources().get(0).get("bars"))).startsWith(0).endsWith(1);
        assertThat(numbers(sources().get(1).get("bars"))).startsWith(1).endsWith(0);
    }

    @Test
    void aHugeLineIsCutAndMarked() {
        add("big", 0, "y".repeat(5_000_000));

        assertThat(kept().get(0).get(2).toString()).hasSizeLessThan(400).endsWith("y…\"}");
        assertThat(kept().get(0).get(3)).isEqualTo(true);
    }

    @Test
    void subjectsPastTheLimitAreCountedTogether() {
        for (int rule = 0; rule < 1_200; rule++) {
            add("rule" + rule, rule, "");
        }

        assertThat(sources()).hasSize(1_001);
        assertThat(sources().get(1_000).get("count")).hasToString("200");
        assertThat(kept().get(1_199).get(1)).isEqualTo("rule1199");
    }

    private void add(String subject, long second, String value) {
        lines.add(new Output.Logged("p", Log.MATCHES, subject, second * 1000, Map.of("value", value)));
    }

    private List<Map<?, ?>> sources() {
        return list(Fixtures.parse(Json.text(lines)).get("sources")).stream()
                .<Map<?, ?>>map(source -> (Map<?, ?>) source)
                .toList();
    }

    private List<List<Object>> kept() {
        return list(Fixtures.parse(Json.text(lines)).get("kept")).stream()
                .map(Fixtures::list)
                .toList();
    }
}
