package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** {@link Run} itself checks that restarts, and the steps in which the clock moves, change nothing. */
class RandomGraphsTest {
    private static final String START = """
            events:
              A: {attributes: {k: integer, j: integer, x: integer}}
              B: {extends: A}
            entities:
              Shared: {kind: score, key: {k: integer}, window: 3}
              Own: {kind: set, key: {k: integer}, elementKey: {x: integer}, internal: true}
            correlations:
              set: {bands: [{same: {A: k, Shared: k, Own: k}}, {same: {A: j}}], idle: 8m, until: {B: x == 0}}
            infrastructure:
              count: {per: set, on: B, update: Shared.set, with: {value: x}}
            patterns:
            """;

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String edges(Random random, List<String> ports) {
        String one = ports.get(random.nextInt(ports.size()));
        return random.nextInt(3) > 0
                ? one
                : one + pick(random, " and ", " or ", " xor ") + ports.get(random.nextInt(ports.size()));
    }

    private static String pattern(Random random, String name, boolean nesting) {
        List<String> ports = new ArrayList<>(List.of("c0"));
        StringBuilder graph = new StringBuilder("c0: {on: A, if: x == $n}");
        for (int i = 1, size = random.nextInt(6); i < size; i++) {
            String id = "c" + i;
            String after = "after: " + edges(random, ports);
            String component = pick(
                    random,
                    after + ", on: B, if: (A.x ?? 0) + count(B) > 2, sticky: " + random.nextBoolean(),
                    "timer: 3m, start: " + edges(random, ports) + ", stop: " + edges(random, ports),
                    "every: 4m",
                    after + ", update: Own." + pick(random, "insert", "remove") + ", with: {x: A.x ?? 0}",
                    after + ", test: Own, if: size > 0, match: " + pick(random, "any", "all", "one"),
                    "watch: Shared, if: movingAverage > 1",
                    nesting ? after + ", pattern: child, with: {n: A.x ?? 1}, as: {}, recalculate: true" : "on: B",
                    nesting ? "pattern: child, with: {n: 1}, as: {}" : "on: B");
            graph.append(", ").append(id).append(": {").append(component).append('}');
            ports.add(id);
            if (component.contains("if:")) {
                ports.add(id + ".false");
            }
        }
        return """
                  %s:
                    text: if {n}
                    inputs: {n: integer}
                    per: set
                    window: 5m
                    graph: {%s,
                      hit: {after: %s, signal: {seen: "{A(x > 0).x}"}, reset: %s, silence: %s}}
                """.formatted(name, graph, edges(random, ports), random.nextBoolean(), pick(random, "0s", "2m"));
    }

    private static List<String> play(String text, long seed) {
        Random random = new Random(seed);
        Run run = Run.of(text);
        for (int n = 1; n <= 2; n++) {
            run.put("r" + n, "if: parent, with: {n: " + n + "}, then: {do: log, with: {message: {output: seen}}}");
        }
        int minute = 0;
        for (int i = 0; i < 30; i++) {
            minute += random.nextInt(8) == 0 ? random.nextInt(12) : random.nextInt(2);
            run.at(minute)
                    .send("%s k: %d, j: %s, x: %d"
                            .formatted(
                                    pick(random, "A", "B"),
                                    random.nextInt(3),
                                    pick(random, "1", "~", "~", "~"),
                                    random.nextInt(3)));
        }
        return run.at(minute + 30).said();
    }

    @Test
    void neitherRestartsNorTheIndexOfRulesChangeAFiring() {
        int firings = 0;
        for (int seed = 0; seed < Integer.getInteger("fovea.rounds", 20); seed++) {
            Random random = new Random(seed);
            String text = START + pattern(random, "child", false) + pattern(random, "parent", true);

            List<String> indexed = play(text, seed);

            assertThat(play(text.replace("x == $n", "not x != $n"), seed))
                    .as(text)
                    .isEqualTo(indexed);
            firings += indexed.size();
        }
        assertThat(firings).isGreaterThan(100);
    }
}
