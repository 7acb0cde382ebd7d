package org.fovea.live.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Operations;
import org.fovea.api.live.Programs;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.RunningPrograms;
import org.fovea.api.results.Log;
import org.fovea.live.internal.run.Managers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs on a server: how they come and go, are told and tried, and fail. */
class ProgramDeploymentTest {
    private static final String LEVELS = "log readings:Level";

    @TempDir
    private Path folder;

    private final HandClock clock = new HandClock(1_000);
    private Rig rig;
    private int kills;

    @BeforeEach
    void start() {
        rig = Rig.start(folder.resolve("home"), Map.of(), clock, Rig.managers(true, Rig.libraries()));
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void aMessageNeedsNoEventAndNoSnapshotAndSurvivesAKill() {
        put("a", LEVELS);
        long snapshots = rig.monitor().statistics().snapshots();

        assertThat(tell("a", 2)).isEqualTo(2.0);
        assertThat(rig.programs().tell("a", Map.of("add", 3), "adds three", "bob"))
                .isEqualTo(5.0);
        assertThatThrownBy(() -> tell("a", "much")).hasMessageContaining("expected a number");
        assertThatThrownBy(() -> tell("b", 1)).hasMessageContaining(RunningPrograms.NOT_RUNNING);
        assertThat(rig.monitor().statistics().snapshots()).isEqualTo(snapshots);
        kill();

        assertThat(ask("a", "added")).isEqualTo(5.0);
        assertThat(rig.programs().ask("a", Map.of("live", true))).isEqualTo(true);
        assertThat(said(Log.RESPONSES)).containsExactly("ada adds 2", "bob adds 3");
        assertThat(rig.operations().actions(0, 10))
                .extracting(Operations.Action::who, Operations.Action::kind)
                .containsExactly(tuple("ada", "deploy-program"), tuple("bob", "message"));
    }

    @Test
    void aNewVersionTakesTheStateOverAndRemovingDropsIt() {
        put("a", LEVELS);
        River.feed(rig, "1 n1 1", 2);
        Programs.Deployed second = put("a", LEVELS + "\n");
        assertThatThrownBy(() -> put("a", "nonsense")).hasMessageStartingWith("a:1:1: ");
        River.feed(rig, "3 n1 1", 4);

        assertThat(put("a", LEVELS + "\n")).isEqualTo(second);
        assertThat(second.since()).isEqualTo(2_000);
        assertThat(ask("a", "seen")).isEqualTo(2.0);
        assertThat(rig.programs().remove("a", "ada")).isTrue();
        assertThat(rig.programs().remove("a", "ada")).isFalse();
        assertThat(rig.send("river", null, River.rows("5 n1 1")).setAside()).isOne();
        put("a", LEVELS);
        assertThat(ask("a", "seen")).isEqualTo(0.0);
    }

    @Test
    void itWaitsForKnowledgeWhileTheVersionBeforeRunsOnAndThenHoldsOnToIt() {
        rig.deployments().putKnowledge(River.knowledge(1), "ada");
        String first = put("a", LEVELS).version();

        Programs.Deployed waiting = put("a", "needs n2");
        assertThat(waiting.reason()).contains("there is no node n2");
        assertThat(waiting.running()).isEqualTo(first);
        kill();
        rig.deployments().putKnowledge(River.knowledge(1, 2), "ada");

        Rig.await(() -> status("a") == Deployments.Status.ACTIVE);
        assertThatThrownBy(() -> rig.deployments().putKnowledge(River.knowledge(1), "ada"))
                .hasMessageContaining("there is no node n2");
        assertThat(rig.programs().find("a").orElseThrow().running()).isEqualTo(waiting.version());
    }

    @Test
    void whileItsLanguageIsAwayItsEventsAreKeptForIt() {
        put("a", "log readings:Order/id=TEXT");
        rig.close();
        rig = Rig.start(rig.home().path(), Map.of(), clock, withoutLanguages());

        assertThat(rig.programs().find("a").orElseThrow().reason()).contains("processing waits", "is not installed");
        assertThat(rig.send("shop", null, "time,type,id\n1,Order,007").accepted())
                .isOne();
        rig.server().attach(Rig.managers(true, Rig.libraries()));
        rig.intake().advanceTo(2_000);

        assertThat(said(Log.MATCHES)).containsExactly("Order {id=007}");
    }

    @Test
    void removingTheProgramThatHoldsProcessingLetsItGoOn() {
        River.deploy(rig);
        put("a", LEVELS);
        tell("a", 1);
        rig.server().attach(withoutLanguages());
        Rig.await(() -> status("a") == Deployments.Status.WAITING);

        assertThat(rig.programs().remove("a", "ada")).isTrue();
        River.feed(rig, "0 n1 101, 1 n1 0", 20);

        assertThat(River.results(rig)).hasSize(1);
        assertThat(put("a", LEVELS).reason()).contains("fovea-learning");
        rig.server().attach(Rig.managers(true, Rig.libraries()));
        Rig.await(() -> status("a") == Deployments.Status.ACTIVE);
    }

    @Test
    void oneThatHangsIsQuarantinedAndLeavesItsMessagesToTheNextVersion() {
        put("a", "relay readings:Level copy\nhang readings:Rain");
        put("b", "sum stream:copy 10 total");
        tell("a", 2);
        River.feed(rig, "0 n1 1", 1);
        rig.server().configure(Map.of("hang.limit", "1s"));

        rig.send("river", null, "2,n1,Rain,1");
        rig.intake().advanceTo(10_000);
        kill();

        assertThat(status("a")).isEqualTo(Deployments.Status.QUARANTINED);
        assertThat(River.health(rig)).anyMatch(finding -> finding.contains("a is quarantined: its code ran for 1 s"));
        assertThat(said(Log.RESPONSES)).containsExactly("ada adds 2", "sums [3.0]");
        put("a", LEVELS);
        assertThat(ask("a", "added")).isEqualTo(2.0);
        assertThat(said(Log.RESPONSES)).hasSize(2);
    }

    @Test
    void oneWhoseStateCannotBeSavedIsQuarantinedAtOnce() {
        put("a", "hoard readings:Level");
        put("b", LEVELS);
        rig.server().configure(Map.of("snapshot.interval", "0s"));

        River.feed(rig, "0 n1 1", 1);
        Rig.await(() -> status("a") == Deployments.Status.QUARANTINED);

        assertThat(rig.programs().find("a").orElseThrow().reason()).contains("java.util.Optional is not plain data");
        assertThat(ask("b", "seen")).isEqualTo(1.0);
    }

    @Test
    void aCycleIsRefusedWhicheverComesLast() {
        River.deploy(rig);
        put("a", "relay results:River clean");
        assertThatThrownBy(() -> River.put(rig, "river.sptl", ProgramReplayTest.WATCHER))
                .hasMessageContaining("this is a cycle");

        rig.programs().remove("a", "ada");
        assertThat(River.put(rig, "river.sptl", ProgramReplayTest.WATCHER).warnings())
                .singleElement()
                .asString()
                .contains("no program writes");
        assertThatThrownBy(() -> put("a", "relay results:River clean")).hasMessageContaining("this is a cycle");
        assertThat(rig.programs().check(Toy.source("a", "relay results:River clean")))
                .singleElement()
                .asString()
                .contains("this is a cycle");

        put("a", "relay readings:Level clean");
        assertThat(rig.deployments().templates().get(0).warnings()).isEmpty();
    }

    @Test
    void timersRunOnThroughSilenceIfTimeDoes() {
        rig.server().configure(Map.of("silence.advances", "true"));
        put("a", "sum readings:Level 10 total");
        rig.send("river", null, River.rows("100 n1 4"));

        Rig.await(() -> {
            clock.advance(Duration.ofSeconds(5));
            return rig.lines(Log.RESPONSES).size() >= 2;
        });

        assertThat(said(Log.RESPONSES)).startsWith("sums [4.0]", "sums []");
    }

    @Test
    void aTrialGivesTheLinesThatTheProgramHasWrittenAndChangesNothing() {
        River.deploy(rig);
        put("feeder", "relay readings:Level copy");
        String text = "log results:River\nlog stream:copy\nlog readings:Order/id=TEXT";
        put("a", text);
        rig.send("river", null, "time,type,id\n1,Order,007");
        River.feed(rig, "0 n1 101, 3 n2 5, 14 n1 0", 30);
        List<String> before = rig.lines(Log.values());

        Programs.Trial whole = rig.programs().trial(Toy.source("a", text), List.of(), new TimeFrame(0, 99_000), "bob");
        Programs.Trial part = rig.programs()
                .trial(
                        Toy.source("new", LEVELS + "\nfail readings:Level"),
                        List.of(Map.of("add", 1)),
                        new TimeFrame(2_000, 10_000),
                        "bob");

        assertThat(whole.lines()).extracting(Programs.Line::json).hasSize(5).isEqualTo(rig.lines(Log.MATCHES));
        assertThat(whole.span()).isEqualTo(new TimeFrame(0, 30_000));
        assertThat(part.counts()).containsOnly(Map.entry("told", 1L), Map.entry("Level", 1L));
        assertThat(part.lines().get(1).json()).contains("Level t:n2 6.0");
        assertThat(part.problems()).singleElement().asString().contains("new:2:1", "it failed");
        assertThat(rig.lines(Log.values())).isEqualTo(before);
        assertThat(rig.programs().list()).hasSize(2);
    }

    private static Managers withoutLanguages() {
        return Rig.managers(true, Rig.libraries(), List.of(), List.of());
    }

    private Programs.Deployed put(String name, String text) {
        return rig.programs().put(Toy.source(name, text), "ada");
    }

    private Deployments.Status status(String name) {
        return rig.programs().find(name).orElseThrow().status();
    }

    private Object tell(String name, Object add) {
        return rig.programs().tell(name, Map.of("add", add), null, "ada");
    }

    private Object ask(String name, String key) {
        return rig.programs().ask(name, Map.of("key", key));
    }

    private List<String> said(Log log) {
        return rig.lines(log).stream()
                .map(line -> line.replaceFirst(".*\"said\":\"(.*)\"}", "$1"))
                .toList();
    }

    private void kill() {
        kills++;
        rig = Rig.start(RecoveryTest.crash(rig, folder.resolve("after" + kills)));
    }
}
