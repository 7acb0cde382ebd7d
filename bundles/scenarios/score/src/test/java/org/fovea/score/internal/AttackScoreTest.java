package org.fovea.score.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fovea.api.source.InputException;
import org.fovea.score.internal.input.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AttackScoreTest {
    private static final String TRUTH = """
            {'type':'header','version':1,'scenario':'dos'}
            {'type':'attack','time':100,'end':400,'victim':'n:V','origins':['n:A','n:B'],'paths':[['n:A','n:V'],['n:B','n:V']]}
            {'type':'attack','time':100,'end':400,'victim':'n:W','origins':['n:C'],'paths':[['n:C','n:W']]}
            {'type':'yet-unknown'}
            """;
    private static final String SURGES = """
            first_slot,last_slot,entry,target,path
            1970-01-01T00:05:00Z,1970-01-01T00:10:00Z,A,V,A B V
            """;
    private static final String TRACE =
            "'victim':'node:V','originRouters':['node:A'],'paths':[['node:A','node:B','node:V']]";

    @TempDir
    Path folder;

    @Test
    void wrongAndFalseOriginsLowerPrecisionAndMissedOnesRecall() throws IOException {
        Scoring scoring = new Scoring(folder)
                .result(1, "final", 110, 130, "'victim':'n:V','originRouters':['n:A','n:C'],'paths':[['n:A','n:V']]")
                .result(2, "final", 900, 930, "'victim':'n:W','originRouters':['n:C','n:D']")
                .result(3, "false", 110, 130, "");
        assertThat(scoring.against(TRUTH)).isEqualToNormalizingNewlines("""
                Situations: found 1, missed 1, false 1, identity switches 0
                Delay in seconds: median 30, mean 30, max 30
                Origins: precision 0.25, recall 0.333, right 1, wrong 3, missed 2
                Paths: precision 1, recall 0.333, right 1, wrong 0, missed 2
                Traces: exact 0, of 2
                  Missed the attack on W at 1970-01-01T00:01:40Z
                  Situation 2, at 1970-01-01T00:15:00Z, is false
                  Traced the attack on V at 1970-01-01T00:01:40Z to A>V, not A>V, B>V
                """);
    }

    @Test
    void whatATableDoesNotListIsFalseOnlyIfItIsComplete() throws IOException {
        Scoring scoring =
                new Scoring(folder).result(1, "final", 600, 900, TRACE).result(2, "final", 901, 999, TRACE);
        assertThat(scoring.against(SURGES))
                .contains("found 1, missed 0, unlisted 1", "Origins: precision 1,", "exact 1");
        assertThat(scoring.against(SURGES, "--complete")).contains("false 1", "Origins: precision 0.5,");
    }

    @Test
    void aSecondSituationForOneAttackIsAnIdentitySwitch() throws IOException {
        Scoring scoring =
                new Scoring(folder).result(1, "final", 300, 400, TRACE).result(2, "final", 500, 600, TRACE);
        assertThat(scoring.against(SURGES)).contains("identity switches 1", "median 100");
    }

    @Test
    void jsonHasNullWhereThereIsNoFigure() throws IOException {
        assertThat(new Scoring(folder).against(SURGES, "--json"))
                .startsWith("{\"formatVersion\":1,\"situations\":{\"found\":0,\"missed\":1,")
                .contains("\"origins\":{\"precision\":null,\"recall\":0,");
    }

    @Test
    void pathsAreHeldAgainstTheRoutesOfTheIntactNetwork() throws IOException {
        Scoring scoring = new Scoring(folder).result(1, "final", 0, 1, TRACE);
        String header = "failed_link,source,target,path\n";
        assertThat(scoring.against(header + "none,A,V,A B V")).contains("right 1, wrong 0");
        assertThat(scoring.against(header + "none,A,V,A V\nA|V,A,V,A B V")).contains("A>B>V is no route");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFFirst Slot;Last Slot;Entry;Target;Path\r\n1970-01-01 00:05;1970-01-01 00:10;A;V;A B V\r\n;;;;",
                "Surges\n\n# checked\nstart\tend\torigin\tvictim\tpath\n300\t600,0\tA\tV\tA > B > V",
                "time,entry,path\n1970-01-01T01:05:00+0100, 'node:A' ,'A, B, V'",
                "Surges, week 1,\ntime,entry,path\n300,A,A B V",
                "Timestamp (UTC),entry,path\n1970-01-01 00:05:00 UTC,A,A B V",
                "{'time':300,'origins':['<urn:x#A>'],'path':['A','B','V']}"
            })
    void aTableMeansTheSameHoweverItIsSaved(String table) throws IOException {
        Scoring scoring = new Scoring(folder).result(1, "final", 300, 600, TRACE);
        assertThat(scoring.against(table)).isEqualTo(scoring.against(SURGES));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            time,entry~noon,A             | reference:2:1: "noon" is not a time in Unix seconds or ISO 8601
            time,entry~5,                 | reference:2:1: the entry is missing
            time,entry~5,A,B              | reference:2:1: this row has 3 cells, but the header has 2
            time,entry~5,'A~6,B~          | reference:2:1: a cell runs over several lines; is a quote left open?
            time,end,entry~5,4,A          | reference:2:1: this ends before it starts
            {'type':'header','version':2} | reference:1:1: this truth has version 2, but only version 1 can be read
            {'time':1}~{'time':           | reference:2:1: this line is not JSON, or is cut short
            {'time':1}~[1]                | reference:2:1: expected one JSON object on this line
            a,b~1,2                       | reference: this is none of the references that can be scored:
            ~                             | reference: this is none of the references that can be scored:
            """)
    void aFaultyReferenceIsRefusedWithItsPlace(String reference, String message) {
        assertThatThrownBy(() -> new Scoring(folder).against(reference.replace('~', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSimulatorsFolderInPlaceOfTheRunIsNamedAsSuch() throws IOException {
        Files.writeString(folder.resolve("truth.jsonl"), TRUTH);
        assertThatThrownBy(() -> Run.read(folder, null))
                .hasMessageContaining("this is a simulator's folder; name the output folder first");
    }

    @Test
    void aRunAboutSomethingElseIsRefused() {
        Scoring scoring = new Scoring(folder).result(1, "interim", 0, 1, "'shadedNodes':[]");
        assertThatThrownBy(() -> scoring.against(TRUTH)).hasMessageContaining("no result has originRouters or origins");
        assertThatThrownBy(() -> scoring.against(TRUTH, "--template", "u"))
                .hasMessageContaining("--template: name one of the templates with results: t");
    }
}
