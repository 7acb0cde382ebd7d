package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fovea.api.processing.Budgets;
import org.fovea.api.results.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchingTest {
    private static final String NODES = "(java.util.Set) $r.getFields().get(\"nodes\")";

    @TempDir
    Path folder;

    /** Each result of the other template starts a situation, which notes the results in the ten seconds from then. */
    private static Draft watcher(String name, String watched) {
        String result = "when $r : MeasurementEvent() from entry-point \"$${{others}}\" then ";
        return new Draft()
                .named(name)
                .part("preamble", "watch template \"" + watched + "\" as others;")
                .watch(Draft.rule(result + "publishIndication(" + NODES + "); end", "indications"))
                .analyse(Draft.rule(
                        result
                                + "CONTEXT.addToSet(\"$$seen\", $r.getNode() + \"/\" + $r.getValue() + \"@\" + $r.getTime()); end",
                        "no stream manipulates context"));
    }

    private Trial run(String events, Draft... drafts) {
        return Trial.of(folder, List.of(drafts), events, Map.of(), Budgets.DEFAULTS);
    }

    @Test
    void resultsPassAlongAChainAndOnlyThoseInFocusAreSeen() {
        Trial trial = run("0 n1 101, 3 n2 101, 50 n3 0", watcher("A", "B"), watcher("B", "River"), new Draft());
        assertThat(trial.results())
                .containsExactly(
                        "1 final #1 [0, 10) {seen=[101.0]}",
                        "2 final #1 [3, 13) {seen=[101.0]}",
                        "1 final #1 [10, 20) {seen=[River/1.0@10]}",
                        "2 final #1 [13, 23) {seen=[River/2.0@13]}",
                        "1 final #1 [20, 30) {seen=[B/1.0@20]}",
                        "2 final #1 [23, 33) {seen=[B/2.0@23]}");
    }

    @Test
    void aResultOfAPastFrameBearsTheSchedulesTimeAndTiesGoByDependencyThenName() {
        Draft past =
                new Draft().set("initialTimeFrame", "startsAt [MVEL] $$indicatedTime - 30 [/MVEL] withDurationOf 10s");
        Trial trial = run(
                "0 n1 0, 40 n1 101, 60 n3 0",
                watcher("A", "River"),
                past,
                new Draft().named("Z"),
                new Draft().named("B"));
        assertThat(trial.outputs())
                .filteredOn(Output.Classified.class::isInstance)
                .extracting(told -> told.template() + " "
                        + ((Output.Classified) told).indication().getTime())
                .containsExactly("B 40", "River 40", "A 40", "Z 40");
    }

    @Test
    void anEventHasTheFieldsOfItsLineAndNodesUnderTheReadersPrefixes() {
        Draft reader = watcher("A", "River")
                .part("preamble", "watch template \"River\" as others; sparql prefix \"PREFIX a: <urn:test#>\";")
                .analyse(Draft.rule(
                        "when $r : MeasurementEvent(fields[\"type\"] == \"final\") from entry-point \"$${{others}}\""
                                + " then CONTEXT.addToSet(\"$$seen\", $r.getFields().toString()); end",
                        "no stream manipulates context"));
        assertThat(run("0 n1 101, 50 n3 0", reader, new Draft()).results())
                .last()
                .isEqualTo(
                        "1 final #1 [10, 20) {seen=[{id=River/1/1, template=River, situation=1, type=final, iteration=1,"
                                + " start=0, end=10, values={seen=[101.0]}, nodes=[a:n1], seen=[101.0]}]}");
    }

    @Test
    void aPublishedVariableIsAFieldUnlessTheLineHasOneOfThatName() {
        Draft writer = new Draft()
                .mvel("postIterationProcessing", "$$peak = $$seen[0]; $$type = 'flood';")
                .publish("$$peak, $$type");
        Draft reader = watcher("A", "River")
                .watch(Draft.rule(
                        "when $r : MeasurementEvent(fields[\"peak\"] > 101, fields[\"type\"] == \"interim\","
                                + " ((java.util.Map) fields[\"values\"])[\"type\"] == \"flood\")"
                                + " from entry-point \"$${{others}}\" then publishIndication(" + NODES + "); end",
                        "indications"));
        Trial trial = run("0 n1 101, 3 n2 102, 50 n3 0", reader, writer);
        assertThat(trial.problems()).isEmpty();
        assertThat(trial.indications()).containsExactly("0 [n1] new 1", "3 [n2] new 2", "13 [n2] new 1");
    }

    @Test
    void aCycleIsRefusedByName() {
        assertThatThrownBy(() -> run("0 n1 0", watcher("A", "B"), watcher("B", "C"), watcher("C", "A")))
                .hasMessageContaining(
                        "0.sptl:2:16: this is a cycle: \"A\" watches \"B\", which watches \"C\", which watches \"A\" [template-cycle]");
    }

    @Test
    void aRunNeedsTheWatchedTemplate() {
        assertThatThrownBy(() -> run("0 n1 0", watcher("A", "Rivers"), new Draft()))
                .hasMessageContaining("0.sptl:2:16: there is no template \"Rivers\" to watch")
                .hasMessageContaining("did you mean River?");
    }
}
