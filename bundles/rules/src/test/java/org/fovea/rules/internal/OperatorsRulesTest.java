package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Functions;
import org.fovea.rules.internal.application.Setting;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OperatorsRulesTest {
    private static final String TEXT = """
            resources: {secret: swordfish}
            events:
              Job: {attributes: {host: string, n: integer}}
            entities:
              Seen: {kind: score, key: {host: string}, internal: true}
            correlations:
              host: {same: {Job: host}}
            patterns:
              on-host:
                text: if a job runs on {name}
                inputs: {name: string}
                on: Job
                if: host == $name
                signal: {host: host, n: n}
              quiet:
                text: if a host is quiet for {span}
                inputs: {span: duration}
                per: host
                graph: {job: {on: Job}, clock: {timer: $span, start: job}, hit: {after: clock, signal: {}}}
              counted:
                text: if a job is counted
                graph:
                  job: {on: Job}
                  up: {after: job, update: Seen.increment, key: {host: host}}
                  read: {after: up, test: Seen, key: {host: host}, set: {seen: value}}
                  hit: {after: read, signal: {seen: $seen}}
            spaces:
              main:
                prepared: {if: on-host, do: log, with: {message: {text: "{n} on {host}"}}}
                templates:
                  db: {if: on-host, with: {name: db}, then: log}
            """;
    private static final String QUIET = "if: quiet, with: {span: 5m}, then: {do: log, with: {message: quiet}}";

    private final Run run = Run.of(TEXT);

    /** What a library offers to applications. */
    public static final class Tools {
        private Tools() {}

        public static long twice(long number) {
            return 2 * number;
        }
    }

    @Test
    void bindingsRunInOrderUnderTheirOwnConditionsAndOneFailureStopsNoOther() {
        run.put("r", """
                if: on-host, with: {name: a}, then: [
                  {do: log, with: {message: {expression: 'toString(6 / n)'}}},
                  {do: log, with: {message: big}, when: {output: n, is: atLeast, value: 2}, unless: 'n == 3'},
                  log]""");

        run.send("Job host: a, n: 0", "Job host: a, n: 2", "Job host: a, n: 3", "Job host: b, n: 2");

        assertThat(run.texts()).containsExactly("0 0 on a", "1 3", "1 big", "1 2 on a", "2 2", "2 3 on a");
        assertThat(run.engine().firings().values()).singleElement().satisfies(firings -> {
            assertThat(firings.count()).isEqualTo(3);
            assertThat(firings.errors()).isEqualTo(1);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"\" or true or \"", "$$secret", "{$$secret}", "{host}", "Tools.twice(1)", "${x} \\1 $1"})
    void aValueIsOnlyEverData(String value) {
        String quoted = "'" + value + "'";
        run.put(
                "r",
                "if: on-host, with: {name: %s}, then: [log, {do: log, with: {message: %s}}]".formatted(quoted, quoted));

        run.send("Job host: a, n: 1", "Job n: 1, host: " + quoted);

        assertThat(run.said()).containsExactly("1 1 on " + value, "1 " + value);
    }

    @Test
    void onlyTheApplicationMayCallALibrary() {
        FunctionLibrary library = new FunctionLibrary() {
            @Override
            public List<Class<?>> types() {
                return List.of(Tools.class);
            }
        };
        Run calling = new Run(Run.read(
                TEXT.replace("n: n}", "n: Tools.twice(n)}"),
                new Setting(new Functions(List.of(library)), List.of(), null, Map.of())));

        assertThat(calling.put("r", "if: on-host, with: {name: a}, then: log")
                        .send("Job host: a, n: 2")
                        .said())
                .containsExactly("0 4 on a");
        for (String call : List.of("Tools.twice(n)", "predict(\"m\", n)", "host.getClass()", "Runtime.getRuntime()")) {
            Rule rule = Run.rule("r", "if: on-host, with: {name: a}, then: {do: log, when: '" + call + " != null'}");
            assertThat(calling.application().check(rule)).as(call).hasSize(1);
        }
    }

    @Test
    void aPausedRuleKeepsItsStateButDropsTheTimersThatExpire() {
        run.put("r", QUIET).send("Job host: a").at(3).send("Job host: b");

        run.put("r", QUIET + ", state: paused")
                .at(6)
                .put("r", QUIET + ", name: Renamed")
                .at(30);

        assertThat(run.said()).containsExactly("8 quiet");
    }

    @Test
    void otherInputsClearTheState() {
        run.put("r", QUIET)
                .send("Job host: a")
                .put("r", QUIET.replace("5m", "6m"))
                .at(30);

        assertThat(run.said()).isEmpty();
    }

    @Test
    void internalEntitiesGoWithTheirRule() {
        String rule = "if: counted, then: {do: log, with: {message: {text: '{seen}'}}}";

        run.put("r", rule)
                .send("Job host: a", "Job host: a")
                .remove("r")
                .put("r", rule)
                .send("Job host: a");

        assertThat(run.said()).containsExactly("0 1", "1 2", "2 1");
    }

    @ParameterizedTest
    @CsvSource({"2024-03-01T22:30:00Z, 1", "2024-03-01T23:30:00Z, 0", "2024-03-02T23:30:00Z, 1"})
    void aWeekdayIsThatOfTheRulesZone(String time, int firings) {
        run.put("r", "if: on-host, with: {name: a}, then: log, pause: saturday, zone: Europe/Vienna");

        assertThat(run.at(time).send("Job host: a").said()).hasSize(firings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    space: gone, if: on-host, then: log                               | SPACE_GONE space
                    if: gone, then: log                                               | PATTERN_GONE if
                    if: on-host, with: {name: a}, then: gone                          | ACTION_GONE then[0].do
                    if: on-host, then: log                                            | INPUT_UNSET with.name
                    if: on-host, with: {name: {expression: $$secret}}, then: log      | ILLEGAL_EXPRESSION with.name
                    if: quiet, with: {span: 5}, then: {do: log, with: {message: x}}   | ILLEGAL_EXPRESSION with.span
                    if: on-host, with: {name: a}, then: {do: log, when: $$gone}       | ILLEGAL_EXPRESSION then[0].when[0]
                    if: on-host, with: {name: a}, then: log, template: db             | TEMPLATE_MISMATCH with.name
                    if: on-host, with: {name: db}, then: [log, log], template: db     | TEMPLATE_MISMATCH then
                    """)
    void anInconsistencyHasItsCauseAndPlace(String rule, String expected) {
        assertThat(run.application().check(Run.rule("r", rule)))
                .extracting(found -> found.cause() + " " + found.path())
                .containsExactly(expected);
    }

    @Test
    void aRuleReadsAsASentenceAndSurvivesItsPlainForm() {
        Application application = run.application();
        Rule rule = Run.rule(
                "r",
                "if: on-host, with: {name: a}, pause: [monday, {from: 2024-01-01, to: 2024-01-02}],"
                        + " then: {do: log, unless: {output: n, is: above, value: 3}}");

        assertThat(application.sentence(rule))
                .isEqualTo("if a job runs on a, then write \"[n] on [host]\" to the log, unless n is above 3");
        assertThat(Rule.of("r", rule.data())).isEqualTo(rule);
    }
}
