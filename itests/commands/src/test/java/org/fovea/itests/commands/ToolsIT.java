package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.fovea;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fovea.itests.commands.Fovea.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands around a template, on the scenario that {@code fovea init} writes. */
class ToolsIT {
    @TempDir
    Path folder;

    private Path template;

    @BeforeEach
    void init() {
        fovea("init", folder).expect(0);
        template = folder.resolve("frost.sptl");
    }

    @Test
    void theStarterPassesItsOwnTestOnBothEngines() {
        assertThat(fovea("test", folder).expect(0).out()).contains("1 passed, 0 failed");
        assertThat(fovea("test", folder, "--engine", "drools").expect(0).out()).contains("1 passed, 0 failed");
    }

    @Test
    void initOverwritesNothing() throws IOException {
        Files.writeString(template, "mine");

        assertThat(fovea("init", folder).expect(2).err()).contains("frost.sptl: this file is there already");
        assertThat(template).hasContent("mine");
    }

    @Test
    void aFaultyTruthIsAWarningUnlessItWasAskedFor() throws IOException {
        Path truth = Files.writeString(folder.resolve("truth.jsonl"), "{\"time\": 0}\n");

        assertThat(run("out").expect(0).err())
                .contains("truth.jsonl:1", "warning: a line of a truth needs a \"type\"; the report shows no truth");
        assertThat(run("out", "--truth=" + truth).expect(2).err()).contains("[not-a-truth]");
    }

    @Test
    void aFileIsNoFolderToWriteTo() {
        assertThat(fovea("init", template).expect(2).err()).contains("this is a file, not a folder");
        assertThat(run("frost.sptl").expect(2).err()).contains("this is a file, not a folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--measurement=temperature,humidity", "--value-column=temperature,humidity"})
    void aTableWithoutMeasurementsTakesThemFromTheOptions(String option) throws IOException {
        Files.writeString(folder.resolve("nodes.csv"), "id,type,x,y\nbed1,sensor,0,0\n");
        Files.writeString(folder.resolve("events.csv"), "time,node,temperature,humidity\n0,bed1,1.5,80\n");

        assertThat(run("out", option).expect(0).out()).startsWith("2 events").contains("1 situation");
    }

    @Test
    void aTestShowsWhatDiffersAndCanBeRecordedAgain() throws IOException {
        Files.writeString(folder.resolve("options.txt"), "# colder\n--set cold=3.45\n");

        assertThat(fovea("test", folder).expect(1).out())
                .contains(
                        "results.jsonl:6: situation 2",
                        "values.coldSensors: expected [\"node:bed5\",\"node:bed6\"], got nothing");
        fovea("test", folder, "--record").expect(0);
        fovea("test", folder).expect(0);
    }

    @Test
    void aTestWithNothingExpectedFails() throws IOException {
        Files.delete(folder.resolve("expected/results.jsonl"));

        assertThat(fovea("test", folder).expect(1).out()).contains("write it with --record");
    }

    @Test
    void anErrorThatLeavesTheResultsAloneStillFailsATest() throws IOException {
        edit("publishIndication(\"$${{sensor}}\");", "publishIndication(\"$${{sensor}}\"); Integer.parseInt(\"x\");");

        assertThat(fovea("test", folder).expect(1).out()).contains("frost.sptl:19:11: NumberFormatException");
        fovea("test", folder, "--record").expect(0);
        fovea("test", folder).expect(0);
    }

    @Test
    void aFaultyExpectationNamesItsLine() throws IOException {
        Files.writeString(folder.resolve("expected/results.jsonl"), "{}\n{\"type\": interim}\n");

        assertThat(fovea("test", folder).expect(2).err())
                .contains("results.jsonl:2:", "this is not JSON: Unrecognized token 'interim' [bad-json]");
    }

    @Test
    void diffPairsSituationsWhoseNumbersHaveShifted() throws IOException {
        run("a").expect(0);
        run("same", "--threads", 1).expect(0);
        edit("MeasurementEvent(value < $${{cold}})", "MeasurementEvent(value < $${{cold}}, value > -30)");
        run("b").expect(0);

        assertThat(fovea("diff", folder.resolve("a"), folder.resolve("same"))
                        .expect(0)
                        .out())
                .startsWith("The runs are the same: 2 situations");
        assertThat(fovea("diff", folder.resolve("a"), folder.resolve("b"))
                        .expect(1)
                        .out())
                .contains(
                        "Situation 1, from [node:bed6] at 1769922060, is only in A: false",
                        "1 the same, 0 changed, 1 only in A, 0 only in B");
    }

    @Test
    void explainTellsOneSituationAndChangesNoResult() throws IOException {
        run("plain").expect(0);
        String told = run("told", "--explain", 2, "--explain", 9).expect(0).out();

        assertThat(told)
                .containsSubsequence(
                        "Situation 2 of \"frost\", iteration 1, frame [1769922180, 1769922300)",
                        "focus (2): node:bed1 node:bed2",
                        "MeasurementEvent(value < 4.0, $degrees : value) from entry-point \"node:bed1?temperature\"",
                        "at 1769922240 with $degrees = 2.1",
                        "rules: $$lowest = 2.1",
                        "publishes {coldSensors=[node:bed1, node:bed2]}",
                        "ends as final with {lowest=2.1}: the termination rule at",
                        "There is no situation 9")
                .doesNotContain("Situation 1 ");
        Logs.assertSameBytes(folder.resolve("told"), folder.resolve("plain"));
    }

    @Test
    void aTemplateThatThrowsGivesItsPlaceAndStatusOne() throws IOException {
        edit(
                "$$coldSensors = new HashSet();",
                "$$coldSensors = new HashSet(); if ($$iterationCounter == 2) { Integer.parseInt('x') }");

        assertThat(run("out").expect(1).err())
                .startsWith(template + ":42:")
                .contains("NumberFormatException")
                .doesNotContain("\tat ");
        assertThat(Logs.lines(folder.resolve("out/results.jsonl")))
                .anySatisfy(result -> assertThat(result.path("reason").asText()).startsWith(template + ":42:"));
    }

    @Test
    void aSyntaxErrorGivesItsPlaceAndLeavesEarlierOutput() throws IOException {
        run("out").expect(0);
        edit("duplicationThreshold 5m;", "duplicationThreshold soon;");

        assertThat(run("out").expect(2).err()).startsWith(template + ":28:");
        assertThat(fovea("check", template).expect(2).err()).startsWith(template + ":28:");
        assertThat(folder.resolve("out/summary.json")).exists();
    }

    @Test
    void aBadRowStopsTheRunUnlessItIsSkipped() throws IOException {
        Path events = folder.resolve("events.csv");
        Files.writeString(events, Files.readString(events).replace("-40.0", "4O"));

        assertThat(run("out").expect(2).err()).startsWith(events + ":3:");
        assertThat(run("out", "--skip-bad-rows").expect(0).err()).contains("skipped 1 bad row");
        assertThat(Logs.summary(folder.resolve("out")).get("rejectedEvents").asInt())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --template  | absent.sptl | absent.sptl: no such file
            --knowledge | absent.ttl  | absent.ttl: no such file
            --events    | absent.csv  | absent.csv: no such file
            --set       | colt=3      | did you mean cold?
            --set       | cold=very   | [bad-parameter]
            --engine    | warp        | expected auto, drools or flink
            --threads   | 0           | expected a whole number from 1
            --history   | long        | expected a duration
            """)
    void badUsageIsStatusTwo(String option, String value, String message) {
        assertThat(run("out", option, value).expect(2).err()).contains(message).doesNotContain("\tat ");
    }

    private Outcome run(String out, Object... options) {
        List<Object> inputs = List.of(
                "--template",
                template,
                "--knowledge",
                folder.resolve("nodes.csv"),
                "--events",
                folder.resolve("events.csv"));
        return fovea("run", inputs, "--out", folder.resolve(out), List.of(options));
    }

    private void edit(String from, String to) throws IOException {
        String text = Files.readString(template);
        assertThat(text).contains(from);
        Files.writeString(template, text.replace(from, to));
    }
}
