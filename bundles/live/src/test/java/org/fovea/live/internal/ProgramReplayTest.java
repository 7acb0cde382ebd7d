package org.fovea.live.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.replay.CheckRequest;
import org.fovea.api.replay.KnowledgeChange;
import org.fovea.api.replay.ProgramFile;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.InputException;
import org.fovea.api.template.TemplateOptions;
import org.fovea.knowledge.internal.remote.JenaKnowledgeClient;
import org.fovea.live.internal.run.Managers;
import org.fovea.replay.internal.FileReplay;
import org.fovea.results.internal.JsonResultFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs in a replay: their order, their inputs, and what templates make of their streams. */
class ProgramReplayTest {
    private static final Managers PARTS = Rig.managers(true, Rig.windowFunctionsOnly());
    private static final String ORDER = "log readings:Order/id=TEXT/amount=NUMBER/rush=BOOLEAN";

    /** Reads the stream "clean" by node, in both phases. */
    static final String WATCHER = River.TEXT
            .replace("name \"River\";", "name \"River\"; watch stream \"clean\" as clean;")
            .replace("n?Level", "n?clean");

    @TempDir
    private Path folder;

    private final List<Path> templates = new ArrayList<>();
    private final List<Path> knowledge = new ArrayList<>();
    private final List<ProgramFile> programs = new ArrayList<>();
    private final List<Path> events = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();
    private ReadOptions options = ReadOptions.DEFAULTS;
    private TemplateOptions choices = TemplateOptions.DEFAULTS;

    @Test
    void timersFireBeforeTheEventsOfTheirTimeAndRunOnToTheEndThatIsAskedFor() throws IOException {
        program("a", "sum readings:Level 10 total");
        readings("0 n1 1, 5 n2 2, 10 n1 4, 10 n1 8");

        run(request -> request.between(null, 30_000L));

        assertThat(said()).containsExactly("10 sums [1.0, 2.0]", "20 sums [12.0]", "30 sums []");
        assertThat(Files.readAllLines(folder.resolve("out/responses.jsonl")).get(0))
                .isEqualTo("{\"program\":\"a\",\"time\":10,\"said\":\"sums [1.0, 2.0]\"}");
        assertThat(folder.resolve("out/matches.jsonl")).isEmptyFile();
    }

    @Test
    void aPublishedEventReachesItsReadersBeforeTheNextEventAndNeverItsWriter() throws IOException {
        program("a", "log stream:*\nlog readings:Level");
        program("b", "relay readings:Level@n1 copy\nlog stream:copy");
        readings("1 n1 1, 1 n2 2");

        run(UnaryOperator.identity());

        assertThat(said()).containsExactly("1 Level n1 1.0", "1 copy n1 1.0", "1 Level n2 2.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "drools"})
    void oneProgramFeedsATemplateByNodeAndReactsToItsResults(String engine) throws IOException {
        template(WATCHER);
        program("a", "relay readings:Level clean\nlog results:River");
        readings("0 n1 50, 3 n2 101, 5 n2 -1, 14 n2 -1, 40 n1 50, 41 n3 100");
        choices = new TemplateOptions(Map.of("add", "1"), engine);

        RunSummary summary = run(UnaryOperator.identity());

        assertThat(said())
                .containsExactly(
                        "13 River 2.0 {type=final, nodes=[t:n2]}",
                        "41.001 River 3.0 {type=unfinished, nodes=[t:n3]} of 61");
        assertThat(Files.readString(folder.resolve("out/results.jsonl"))).contains("\"seen\":[102,0]");
        assertThat(summary.lines(Log.MATCHES)).containsExactly(Map.entry("River", 2L));
    }

    @Test
    void aTemplateCanIndicateTheNodeOfAnyEventOfAStream() throws IOException {
        template(WATCHER.replaceFirst("(?s)foreach.*?indications;\\s*}", Matcher.quoteReplacement("""
                rule [DROOLS_TEMPLATE]
                  when $e : MeasurementEvent(value > 100) from entry-point "$${{clean}}"
                  then publishIndication($e.getFields().get("node")); end
                [/DROOLS_TEMPLATE] publishes indications;""")));
        program("a", "sum readings:Level 10 clean");
        readings("0 n1 60, 1 n2 60, 2 n2 60, 11 n1 0");

        run(UnaryOperator.identity());

        assertThat(Files.readString(folder.resolve("out/indications.jsonl")))
                .contains("\"time\":10,\"nodes\":[\"t:n2\"]")
                .hasLineCount(1);
    }

    @Test
    void aStreamThatDependsOnItsOwnWatcherIsRefusedByName() throws IOException {
        template(WATCHER);
        program("a", "relay results:* clean");
        readings("0 n1 1");

        assertThatThrownBy(() -> run(UnaryOperator.identity()))
                .hasMessageContaining(
                        "this is a cycle: \"River\" watches the stream \"clean\", which depends on \"River\"");
    }

    @Test
    void aWatchedStreamNeedsAWriter() throws IOException {
        template(WATCHER);
        program("a", "relay readings:Level claen");
        readings("0 n1 1");

        assertThatThrownBy(() -> run(UnaryOperator.identity()))
                .hasMessageContainingAll("no program writes the stream \"clean\"", "claen");
    }

    @Test
    void errorsAreFoldedAndATimerThatNeverEndsIsStopped() throws IOException {
        program("a", "log readings:Level\nfail readings:Level");
        program("b", "spin");
        readings("1 n1 1, 2 n1 2");

        RunSummary summary = run(UnaryOperator.identity());

        assertThat(said()).hasSize(2);
        assertThat(summary.problems())
                .extracting(folded -> folded.count() + " " + folded.first().problem())
                .containsExactly("2 it failed", "1 its timers are stopped, since they fired 1000 times at one instant");
    }

    @Test
    void inOrderOfArrivalTheClockHoldsAndAnEventKeepsItsOwnTime() throws IOException {
        program("a", "log readings:*");
        events("b.xml", "<events>\n20 gauge Level 1\n10 gauge Level 2");
        events("a.csv", "time,node,measurement,value\n15,n1,Rain,3\n30,n1,Rain,4");
        events.add(events.get(0));
        options = options.withArrivalOrder(true);

        run(UnaryOperator.identity());

        assertThat(said())
                .containsExactly(
                        "20 Level gauge 1.0 {unit=m}",
                        "20 Level gauge 2.0 {unit=m} of 10",
                        "20 Rain n1 3.0 of 15",
                        "30 Rain n1 4.0",
                        "30 Level gauge 1.0 {unit=m} of 20",
                        "30 Level gauge 2.0 {unit=m} of 10");
    }

    @Test
    void templatesGetTheEventsOfAFurtherFormat() throws IOException {
        template(River.TEXT);
        events("a.xml", "<events>\n1 n1 Level 101\n2 n1 Level 0\n3 n9 Level 0\n20 n2 Level 1");

        RunSummary summary = run(UnaryOperator.identity());

        assertThat(summary.results()).containsEntry(Output.Result.Type.FINAL, 1L);
        assertThat(summary.rejects().undeclaredStreams()).containsExactly(Map.entry("n9?Level", 1L));
    }

    static Stream<Arguments> spellings() {
        return Stream.of(
                arguments(
                        "e.jsonl",
                        "{\"time\":1,\"type\":\"Order\",\"id\":\"007\",\"amount\":2.5,\"rush\":true}\n{\"time\":2,\"type\":\"Other\",\"amount\":1}"),
                arguments("e.csv", "time,type,id,amount,rush\n1,Order,007,2.5,true\n2,Other,,1,"),
                arguments(
                        "e.csv",
                        "\uFEFFEvent Type;Timestamp;ID;Amount;Rush\r\norder;1970-01-01T00:00:01Z;007;2,5;yes\r\n"),
                arguments("orders.csv", "time,id,amount,rush\n1,007,2.5,TRUE\ntime,id,amount,rush"),
                arguments("e.jsonl", "{\"time\":1,\"id\":\"007\",\"amount\":\"2.5\",\"rush\":1}"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void aBusinessEventIsTheSameHoweverItIsWritten(String file, String text) throws IOException {
        program("a", ORDER);
        events(file, text);

        run(UnaryOperator.identity());

        assertThat(said()).containsExactly("1 Order {id=007, amount=2.5, rush=true}");
    }

    @Test
    void aTypeMayHaveAFieldCalledType() throws IOException {
        program("a", "log readings:Transaction/type=TEXT/seconds=WHOLE");
        events("transactions.csv", "time,type,seconds,host\n1,COMMIT,3,0042");

        run(UnaryOperator.identity());

        assertThat(said()).containsExactly("1 Transaction {type=COMMIT, seconds=3, host=0042}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "time,type,id,amount\\n1,Order,7,much | e.csv:2:11: \"much\" is not a number, for amount",
                "time,type,rush\\n1,Order,perhaps | e.csv:2:9: \"perhaps\" is not true or false, for rush",
                "time,type,id\\n1,Ordre,7 | e.csv:2:3: no program reads events of the type \"Ordre\"",
                "time,node,measurement,value\\n1,a,Level,7 | e.csv:2:3: no program reads any of these events"
            })
    void faultyBusinessEventsAreRefusedWithTheirPlace(String text, String message) throws IOException {
        program("a", ORDER);
        events("e.csv", text.replace("\\n", "\n"));

        assertThatThrownBy(() -> run(UnaryOperator.identity()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSpreadsheetsDayNumberIsNoTimeIn1970() throws IOException {
        program("a", "log readings:Order/due=TIME");
        events("orders.csv", "time,due\n46000,46106\n2026-03-21,46106");

        assertThatThrownBy(() -> run(UnaryOperator.identity()))
                .hasMessageContaining("orders.csv:3:12: \"46106\" could be a spreadsheet's day number");
    }

    @Test
    void aProgramKeepsItsStateAcrossAChangeOfKnowledge() throws IOException {
        template(River.TEXT);
        program("a", "sum readings:Level 10 total");
        choices = new TemplateOptions(Map.of("add", "0.5"), "auto");
        readings("0 n1 1, 1 n4 1, 6 n1 1, 7 n4 1, 10 n1 0");
        Path later =
                Files.write(folder.resolve("later.ttl"), River.knowledge(1, 4).content());

        run(request -> request.withChanges(List.of(new KnowledgeChange(5_000, List.of(later)))));

        assertThat(said()).containsExactly("10 sums [3.0, 3.0]");
    }

    @Test
    void aCheckTellsFilesApartAndSaysWhichLanguageIsMissing() throws IOException {
        List<Path> files = List.of(
                Files.writeString(folder.resolve("t.sptl"), WATCHER),
                Files.writeString(folder.resolve("a.yaml"), "relay results:Rain clean"),
                Files.writeString(folder.resolve("e.xml"), "<events>\n1 a Level 1"));
        Function<List<Path>, Replay.Checked> check =
                given -> replay().check(new CheckRequest(given, List.of(), List.of(), List.of(), List.of(), choices));

        Replay.Checked checked = check.apply(files);

        assertThat(checked.templates().get(0).warnings()).isEmpty();
        assertThat(checked.programs().get(0).warnings())
                .singleElement()
                .asString()
                .contains("a.yaml:1:1: warning: there is no template \"Rain\"");
        assertThat(checked.events()).containsValue(1L);
        Path eml = Files.writeString(folder.resolve("p.xml"), "<EML/>");
        assertThatThrownBy(() -> check.apply(List.of(eml)))
                .hasMessageContainingAll("the language of eml files is not installed", "fovea-eml");
    }

    private void template(String text) throws IOException {
        templates.add(Files.writeString(folder.resolve("t.sptl"), text));
        knowledge.add(
                Files.write(folder.resolve("k.ttl"), River.knowledge(1, 2, 3).content()));
    }

    private void program(String name, String text) throws IOException {
        programs.add(new ProgramFile(ProgramKind.PIPELINE, Files.writeString(folder.resolve(name), text)));
    }

    private void readings(String rows) throws IOException {
        events("events.csv", "time,node,measurement,value\n" + River.rows(rows));
    }

    private void events(String name, String text) throws IOException {
        events.add(Files.writeString(folder.resolve(name), text));
    }

    static Replay replay() {
        return new FileReplay(
                PARTS.knowledge(),
                new JenaKnowledgeClient(),
                PARTS.templates(),
                PARTS.streams(),
                PARTS.processing(),
                new JsonResultFiles(),
                List.of(new Toy()),
                List.of(),
                null);
    }

    private RunSummary run(UnaryOperator<ReplayRequest> change) {
        ProcessingSettings settings =
                new ProcessingSettings(1, Duration.ofHours(1), new Budgets(1_000, 1_000, 1_000), Set.of());
        ReplayRequest request =
                new ReplayRequest(templates, knowledge, events, folder.resolve("out"), options, choices, settings);
        return replay().run(change.apply(request.withPrograms(programs)), outputs::add);
    }

    private List<String> said() {
        return outputs.stream()
                .filter(Output.Logged.class::isInstance)
                .map(Output.Logged.class::cast)
                .map(line -> Times.format(line.time()) + " " + line.fields().get("said"))
                .toList();
    }
}
