package org.fovea.live.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import org.fovea.api.live.Archives;
import org.fovea.api.live.Deployments;
import org.fovea.api.results.Log;
import org.fovea.live.internal.store.StoreArchives;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happens to the runtime, its logs are those of a replay. */
class RecoveryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1-single-cloud",
                "2-failing-panels",
                "3-wide-cloud",
                "4-crossing-clouds",
                "5-dos-attack",
                "6-busy-sky"
            })
    void crashesRestartsAndSwapsChangeNothing(String name) {
        disturb(name, 1, 7);
    }

    @org.junit.jupiter.api.Tag("slow")
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7})
    void norDoManyMore(int seed) {
        disturb(List.of("4-crossing-clouds", "5-dos-attack", "6-busy-sky").get(seed % 3), seed, 40);
    }

    private void disturb(String name, int seed, int messageCount) {
        SharedCase shared = SharedCase.of(name);
        Random random = new Random(31L * name.hashCode() + seed);
        Rig rig = Rig.start(folder.resolve("0"));
        shared.deploy(rig);
        List<String> messages = shared.messages(messageCount, random);
        for (int i = 0; i < messages.size(); i++) {
            assertThat(rig.send("feed", "m" + i, messages.get(i)).setAside()).isZero();
            if (random.nextBoolean()) {
                rig.intake().advanceTo(Long.MIN_VALUE);
            }
            Map<String, String> settings = Map.of(
                    "snapshot.interval", random.nextBoolean() ? "0s" : "1h", "threads", "" + (1 + random.nextInt(2)));
            switch (random.nextInt(5)) {
                case 0 -> {
                    rig.close();
                    rig = Rig.start(rig.home().path(), settings);
                }
                case 1 -> rig.server().attach(Rig.managers(random.nextInt(4) > 0, Rig.libraries()));
                case 2, 3 -> rig = Rig.start(crash(rig, folder.resolve("home" + i)), settings);
                default -> rig.server().configure(settings);
            }
            assertThat(rig.send("feed", "m" + i, messages.get(i)).repeated()).isTrue();
        }
        rig.intake().advanceTo(shared.end());
        assertThat(rig.lines(Log.values())).isNotEmpty().isEqualTo(shared.logs());
        rig.close();
    }

    /** A new home with what is on disk at this moment, as a kill would leave it. */
    static Path crash(Rig rig, Path next) {
        Path store = next.resolve(Archives.STORE);
        store.getParent().toFile().mkdirs();
        new StoreArchives().copyStore(rig.home().path(), store);
        rig.close();
        return next;
    }

    @Test
    void aTornLastWriteCostsOnlyItself() throws IOException {
        Path torn = Files.createDirectories(folder.resolve("torn/store"));
        try (Rig rig = Rig.start(folder.resolve("home"))) {
            River.deploy(rig);
            River.feed(rig, "0 n1 101, 1 n1 5", 2);
            rig.server().detach();
            rig.send("river", "last", River.rows("3 n1 0"));
            Files.copy(folder.resolve("home/store/fovea.db"), torn.resolve("fovea.db"));
            byte[] log = Files.readAllBytes(folder.resolve("home/store/fovea.db-wal"));
            Files.write(torn.resolve("fovea.db-wal"), Arrays.copyOf(log, log.length - 1000));
        }
        try (Rig rig = Rig.start(torn.getParent())) {
            assertThat(rig.send("river", "last", River.rows("3 n1 0")).repeated())
                    .isFalse();
            rig.intake().advanceTo(10_000);
            assertThat(River.results(rig)).containsExactly("River/1/1 final {seen:[101,5,0],by:first}");
        }
    }

    @Test
    void recoveryRepeatsOnlyTheWorkSinceTheSnapshot() {
        Rig rig = Rig.start(folder.resolve("first"));
        River.deploy(rig);
        River.feed(rig, "0 n1 101", 5_000);
        rig.operations().mute(List.of("n3"), null, "", "test");
        River.feed(rig, "5001 n1 7", 5_100);
        try (Rig next = Rig.start(crash(rig, folder.resolve("second")))) {
            next.operations().areas();
            assertThat(next.monitor().statistics().iterations()).isEqualTo(10);
        }
    }

    @Test
    void aFocusLooksIntoThePastAcrossARestart() {
        try (Rig rig = Rig.start(folder)) {
            River.deploy(rig);
            River.put(
                    rig,
                    "river.sptl",
                    River.TEXT.replace("startsAt $$indicatedTime", "startsAt [MVEL] $$indicatedTime - 1000 [/MVEL]"));
            River.feed(rig, "1 n1 7, 2 n1 0", 900);
        }
        try (Rig rig = Rig.start(folder)) {
            River.feed(rig, "1000 n1 101", 1001);
            assertThat(River.results(rig)).containsExactly("River/1/1 final {seen:[7,0],by:first}");
        }
    }

    @Test
    void eventsAreTakenWhileTheManagersAreAway() {
        try (Rig rig = Rig.start(folder)) {
            River.deploy(rig);
            River.feed(rig, "0 n1 101", 1);
            rig.server().detach();
            assertThat(rig.send("river", null, River.rows("2 n1 0, 60 n1 1")).accepted())
                    .isEqualTo(2);
            assertThat(River.health(rig)).singleElement().asString().startsWith("DEGRADED a manager is away");
            rig.server().attach(Rig.managers(false, Rig.libraries()));
            rig.intake().advanceTo(0);
            assertThat(River.results(rig)).containsExactly("River/1/1 final {seen:[101,0],by:first}");
        }
    }

    @Test
    void processingWaitsForAScenarioBundleThatHasGone() {
        SharedCase shared = SharedCase.of("4-crossing-clouds");
        List<String> messages = shared.messages(8, new Random(1));
        try (Rig rig = Rig.start(folder)) {
            shared.deploy(rig);
            messages.subList(0, 3).forEach(rows -> rig.send("feed", null, rows));
            rig.intake().advanceTo(Long.MIN_VALUE);
            rig.server().attach(Rig.managers(true, Rig.windowFunctionsOnly()));
            Rig.await(() -> rig.deployments().templates().get(0).status() == Deployments.Status.WAITING);
            assertThat(rig.deployments().templates().get(0).reason()).contains("cloud-tracking.sptl:");
            messages.subList(3, messages.size()).forEach(rows -> rig.send("feed", null, rows));
            rig.server().attach(Rig.managers(true, Rig.libraries()));
            rig.intake().advanceTo(shared.end());
            assertThat(rig.lines(Log.values())).isEqualTo(shared.logs());
        }
    }

    @Test
    void removingTheTemplateThatHoldsProcessingLetsItGoOn() {
        SharedCase shared = SharedCase.of("1-single-cloud");
        try (Rig rig = Rig.start(folder)) {
            shared.deploy(rig);
            Iterator<String> messages = shared.messages(40, new Random(1)).iterator();
            while (rig.operations().situations(null, true, 0, 1).isEmpty()) {
                rig.send("feed", null, messages.next());
                rig.intake().advanceTo(Long.MIN_VALUE);
            }
            rig.server().attach(Rig.managers(true, Rig.windowFunctionsOnly()));
            Rig.await(() -> rig.deployments().templates().get(0).status() == Deployments.Status.WAITING);
            assertThatThrownBy(() -> rig.deployments().removeTemplate("cloud-tracking.sptl", false, "ada"))
                    .hasMessageContaining("cannot run to their end");
            assertThat(rig.deployments().removeTemplate("cloud-tracking.sptl", true, "ada"))
                    .isTrue();
            assertThat(rig.intake().advanceTo(shared.end())).isEqualTo(shared.end());
            assertThat(rig.operations().situations(null, false, 0, 10))
                    .allMatch(situation -> situation.ending() != null);
            assertThat(River.results(rig)).last().asString().endsWith("closed {},reason:ada removed its template");
        }
    }

    @Test
    void aDeclaredTypeInAWindowSurvivesARestart() {
        String text = River.TEXT
                .replace(
                        "name \"River\";",
                        "name \"River\"; drools prefix \"declare Spike gauge : String height : double end\";")
                .replaceFirst(
                        "(?s)when MeasurementEvent\\(value > 100.*?publishes indications;",
                        Matcher.quoteReplacement("""
when MeasurementEvent($v : value) from entry-point "$${{n?Level}}"
then publish(new Spike("$${{n}}", $v)); end
[/DROOLS_TEMPLATE] publishes stream $$n.spikes;
rule [DROOLS_TEMPLATE]
when accumulate(Spike($h : height) over window:length(2) from entry-point "$${{n.spikes}}"; $sum : sum($h); $sum > 100)
then publishIndication("$${{n}}"); end
[/DROOLS_TEMPLATE] publishes indications;"""));
        try (Rig rig = Rig.start(folder)) {
            rig.deployments().putKnowledge(River.knowledge(1), "test");
            River.put(rig, "river.sptl", text);
            River.feed(rig, "0 n1 60", 1);
        }
        try (Rig rig = Rig.start(folder)) {
            River.feed(rig, "2 n1 61, 3 n1 0", 20);
            assertThat(River.results(rig)).containsExactly("River/1/1 final {seen:[61,0],by:first}");
        }
    }
}
