package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.fovea.api.entities.Entity;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.entities.EntitySettings;
import org.fovea.api.entities.EntityType;
import org.fovea.rules.internal.application.Setting;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntitiesTest {
    private static final String EVENTS = """
            events:
              Do: {attributes: {k: string, j: string, n: float}}
              Put: {extends: Do}
              Take: {extends: Do}
              Ask: {extends: Do}
            """;

    private static String text(String entity, String put, String take, String shown) {
        return EVENTS + """
                entities:
                  E: {key: {k: string}, %s}
                infrastructure:
                  put: {on: Put, key: {k: k}, update: E.%s}
                  take: {on: Take, key: {k: k}, update: E.%s}
                  ask:
                    graph:
                      asked: {on: Ask}
                      read: {after: asked, test: E, key: {k: k}, set: {shown: "%s"}}
                      tell: {after: read, emit: LogEntry, with: {text: $shown}}
                      none: {after: read.false, emit: LogEntry, with: {text: "none"}}
                """.formatted(entity, put, take, shown);
    }

    @Test
    void aWindowOfTimeWeightsEachValueByHowLongItHeld() {
        Run run = Run.of(text(
                "kind: score, window: 10m",
                "set, with: {value: n}",
                "reset",
                "{timeWeightedMovingAverage} {movingAverage}"));

        run.send("Put k: a, n: 10").at(8).send("Put k: a, n: 20").at(12).send("Ask k: a");

        assertThat(run.said()).containsExactly("12 14 20");
    }

    @Test
    void aBaseEntitySetsAndResetsItsProperties() {
        Run run = Run.of(text(
                "kind: base, properties: {n: {type: float, default: 7}, j: string}",
                "set, with: {n: n, j: j}",
                "reset, with: {property: 'n'}",
                "{n} {j} {toMillis(lastUpdate)}"));

        run.send("Ask k: a", "Put k: a, n: 1, j: x", "Ask k: a", "Take k: a", "Ask k: a");

        assertThat(run.said()).containsExactly("0 none", "2 1 x 60000", "4 7 x 180000");
    }

    @Test
    void aSetKnowsHowLongItsElementsHaveStayed() {
        Run run = Run.of(text(
                "kind: set, elementKey: {j: string}",
                "insert, with: {j: j}",
                "remove, with: {j: j}",
                "{elements.j}: {minimumSojournTime} {meanSojournTime} {maximumSojournTime}"));

        run.send("Take k: a, j: x", "Ask k: a", "Put k: a, j: x", "Put k: a, j: y", "Put k: a, j: x", "Ask k: a");
        run.send("Take k: a, j: x", "Ask k: a");

        assertThat(run.said()).containsExactly("1 : 0s 0s 0s", "5 x, y: 2m 2m30s 3m", "7 y: 4m 4m 4m");
    }

    @Test
    void aHistoryOutlastsItsEntity() {
        Run run = Run.of(text("kind: score, history: true", "increment", "destroy", "{value}"));

        run.send("Put k: a", "Take k: a", "Take k: a");

        assertThat(run.host().lines)
                .extracting(line -> line.get("kind") + " " + line.get("update"))
                .containsExactly("history increment", "history destroy");
    }

    @ParameterizedTest
    @CsvSource({"true, 1 1", "false, 1 none"})
    void onlyAPersistentEntityOutlastsANewVersion(boolean persistent, String expected) {
        String text = text("kind: score, persistent: " + persistent, "increment", "destroy", "{value}");

        assertThat(Run.of(text)
                        .send("Put k: a")
                        .redeploy(text + "# again")
                        .send("Ask k: a")
                        .said())
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource({"any, 2 yes;4 yes;6 yes", "all, 2 yes;6 yes", "one, 2 yes;4 yes"})
    void aConnectiveJoinsTheTargetsOfAPartialKey(String match, String expected) {
        Run run = Run.of(EVENTS + """
                entities:
                  E: {kind: score, key: {k: string, j: string}}
                infrastructure:
                  put: {on: Put, update: E.set, key: {k: k, j: j}, with: {value: n}}
                  ask:
                    graph:
                      asked: {on: Ask}
                      read: {after: asked, test: E, key: {k: k}, if: value > 0, match: %s}
                      tell: {after: read, emit: LogEntry, with: {text: "yes"}}
                """.formatted(match));

        run.send("Ask k: a", "Put k: a, j: x, n: 1", "Ask k: a", "Put k: a, j: y, n: 0", "Ask k: a");
        run.send("Put k: a, j: y, n: 1", "Ask k: a", "Ask k: b");

        assertThat(run.said()).containsExactly(expected.split(";"));
    }

    @Test
    void aWatcherSeesEachUpdateOfAStepAndNoneThatChangesNothing() {
        Run run = Run.of(EVENTS + """
                entities:
                  E: {kind: score, key: {k: string}}
                infrastructure:
                  spike:
                    graph:
                      put: {on: Put}
                      up: {after: put, update: E.set, key: {k: k}, with: {value: n}}
                      down: {after: up, update: E.set, key: {k: k}, with: {value: 0}}
                  watch:
                    graph:
                      seen: {watch: E, key: {k: "a"}, set: {v: value}}
                      tell: {after: seen, emit: LogEntry, with: {text: "{k} {v}"}}
                """);

        assertThat(run.send("Put k: a, n: 5", "Put k: b, n: 5", "Put k: a, n: 0")
                        .said())
                .containsExactly("0 a 5", "0 a 0");
    }

    @Test
    void aCascadeOfNotificationsIsCut() {
        Run run = Run.of(EVENTS + """
                entities:
                  E: {kind: score, key: {k: string}}
                infrastructure:
                  put: {on: Put, update: E.increment, key: {k: k}}
                  again:
                    graph:
                      seen: {watch: E}
                      more: {after: seen, update: E.increment, key: {k: k}}
                """);

        assertThat(run.send("Put k: a").host().problems)
                .singleElement()
                .asString()
                .contains("in a loop");
    }

    @Test
    void aVariableKeepsTheElementsOfASet() {
        Run run = Run.of(EVENTS + """
                entities:
                  E: {kind: set, key: {k: string}, elementKey: {j: string}}
                correlations:
                  k: {same: {Do: k, E: k}}
                infrastructure:
                  put:
                    per: k
                    graph:
                      put: {on: Put}
                      added: {after: put, update: E.insert, with: {j: j}}
                      read: {after: added, test: E, set: {held: elements}}
                      asked: {on: Ask}
                      tell: {after: asked, emit: LogEntry, with: {text: "{$held.j}"}}
                """);

        assertThat(run.send("Put k: a, j: x", "Put k: a, j: y", "Ask k: a").said())
                .containsExactly("2 x, y");
    }

    @Test
    void aLinkSuppliesAKeyAndMergesNothing() {
        Run run = Run.of(EVENTS + """
                entities:
                  E: {kind: score, key: {j: string}}
                correlations:
                  k: {bands: [{same: {Do: k}}, {link: {Put: j, E: j}}]}
                infrastructure:
                  put: {per: k, on: Put, update: E.increment}
                  watch: {per: k, watch: E, if: value == 2, emit: LogEntry, with: {text: "{Put.k} {count(Put)}"}}
                """);

        assertThat(run.send("Put k: a, j: x", "Put k: b, j: x").said()).containsExactly("1 a 1", "1 b 1");
    }

    @Test
    void aProviderAddsAKind() {
        Setting setting = new Setting(Run.PLAIN.functions(), List.of(new Words()), null, Map.of());
        Run run = new Run(Run.read(text("kind: words", "add, with: {word: j}", "destroy", "{all}"), setting));

        assertThat(run.send("Put k: a, j: x", "Put k: a, j: y", "Ask k: a").said())
                .containsExactly("2 xy");
    }

    private static final class Words implements EntityProvider, EntityType {
        @Override
        public String kind() {
            return "words";
        }

        @Override
        public EntityType configure(EntitySettings settings) {
            return this;
        }

        @Override
        public Map<String, List<Parameter>> updates() {
            return Map.of("add", List.of(new Parameter("word", "string", true)));
        }

        @Override
        public Map<String, String> queries() {
            return Map.of("all", "string");
        }

        @Override
        public Entity create(long time) {
            return restore("");
        }

        @Override
        public Entity restore(Object saved) {
            return new Joined(new StringBuilder((String) saved));
        }
    }

    private record Joined(StringBuilder words) implements Entity {
        @Override
        public boolean update(String function, Map<String, @Nullable Object> arguments, long time) {
            words.append(arguments.get("word"));
            return true;
        }

        @Override
        public Object query(String property, long time) {
            return save();
        }

        @Override
        public Object save() {
            return words.toString();
        }
    }
}
