package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.fovea.api.program.Operator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ready-made blocks, and the shipped application for clouds. */
class SituationsTest {
    private static Run watching(String pattern, String inputs) {
        return Run.of("")
                .put(
                        "r",
                        "if: situation-%s, with: {%s}, then: {do: log, with: {message: {text: '{template} {situation}'}}}"
                                .formatted(pattern, inputs));
    }

    @ParameterizedTest
    @CsvSource({
        "confirmed, '', 0 a 1;3 b 1",
        "confirmed, 'of: b', 3 b 1",
        "updated, '', 2 a 1;4 a 1",
        "ended, '', 3 b 1;5 a 1",
        "covering, 'least: 2', 2 a 1;4 a 1",
        "covering, 'least: 2, silence: 1h', 2 a 1",
        "lasting, 'span: 150s', 2.5 a 1",
        "lasting, 'span: 6m', ''"
    })
    void aBlockFollowsTheLifeOfSituations(String pattern, String inputs, String expected) {
        Run run = watching(pattern, inputs)
                .result("a/1/1", "interim", "nodes: [x]")
                .result("a/2/1", "false", "nodes: [x, y]")
                .result("a/1/2", "interim", "nodes: [x, y]")
                .result("b/1/1", "final", "nodes: [x]")
                .result("a/1/3", "interim", "nodes: [x, y]")
                .result("a/1/4", "final", "nodes: []");

        assertThat(run.engine().nextWake())
                .as("nothing is kept of a situation that is over")
                .isEqualTo(Operator.NEVER);
        assertThat(String.join(";", run.at(60).said())).isEqualTo(expected);
    }

    @Test
    void situationsThatMergeLastAsOne() {
        Run run = watching("lasting", "span: 10m")
                .result("a/1/1", "interim", "")
                .result("a/1/2", "merged", "into: 2")
                .result("a/2/1", "interim", "")
                .at(12)
                .result("a/2/2", "interim", "");

        assertThat(run.at(60).said()).containsExactly("10 a 2");
    }

    @Test
    void aSituationThatHasLastedIsNotReportedAgainAfterAMerge() {
        Run run = watching("lasting", "span: 10m")
                .result("a/1/1", "interim", "")
                .at(11)
                .result("a/2/1", "interim", "")
                .result("a/2/2", "merged", "into: 1")
                .at(30)
                .result("a/1/2", "final", "");

        assertThat(run.said()).containsExactly("10 a 1");
        assertThat(run.engine().nextWake()).isEqualTo(Operator.NEVER);
    }

    @Test
    void aTypeThatNamesNoTemplateStandsForAll() {
        Run run = Run.of("""
                events:
                  Flood: {extends: InterimResult, from: flood}
                  Other: {extends: InterimResult, attributes: {depth: float}}
                infrastructure:
                  tell: {on: Other, emit: LogEntry, with: {text: "{template} {depth}"}}
                """);

        run.result("flood/1/1", "interim", "")
                .result("a/1/1", "interim", "values: {depth: 2}")
                .result("a/1/2", "final", "");

        assertThat(run.said()).containsExactly("1 a 2");
    }

    @ParameterizedTest
    @CsvSource({"cloud-tracking, verifiedNodes", "any-other-name, verifiedNodes", "cloud-motion, shadedNodes"})
    void theCloudRuleFiresOncePerInterimResultOfTwoPanels(String template, String variable) {
        Run run = Run.shipped("cloud-alerts")
                .result(template + "/1/1", "interim", "values: {" + variable + ": [p]}")
                .result(template + "/1/2", "interim", "values: {" + variable + ": [p, q]}")
                .result(template + "/1/3", "interim", "values: {" + variable + ": [p, q]}")
                .result(template + "/1/4", "final", "values: {" + variable + ": [p, q]}")
                .result("flood/1/1", "interim", "nodes: [p, q], values: {depth: 2}");

        assertThat(run.said()).containsExactly("1 Cloud 1 shades 2 panels: p, q", "2 Cloud 1 shades 2 panels: p, q");
    }

    @ParameterizedTest
    @CsvSource({"cloud-shades, 2, 3", "cloud-shades-with-silence, 2, 1", "cloud-shades, 3, 0"})
    void anOperatorsCloudRuleFiresAsOftenAsItsBlanksSay(String pattern, int panels, int firings) {
        Run run = Run.shipped("cloud-alerts")
                .withoutRules()
                .put(
                        "mine",
                        "space: clouds, owner: duty, if: %s, with: {panels: %d}, then: notify"
                                .formatted(pattern, panels));

        for (int i = 0; i < 3; i++) {
            run.at(5 * i).result("cloud-tracking/1/" + (i + 1), "interim", "values: {verifiedNodes: [p, q]}");
        }

        assertThat(run.host().lines)
                .hasSize(firings)
                .allMatch(line -> String.valueOf(line.get("values")).contains("to=duty"));
    }
}
