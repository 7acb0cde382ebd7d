package org.fovea.live.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.live.Archives;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Operations;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.replay.KnowledgeChange;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.Log;
import org.fovea.api.results.RunSummary;
import org.fovea.api.template.TemplateOptions;
import org.fovea.knowledge.internal.remote.JenaKnowledgeClient;
import org.fovea.live.internal.run.Managers;
import org.fovea.live.internal.store.StoreArchives;
import org.fovea.replay.internal.FileReplay;
import org.fovea.results.internal.JsonResultFiles;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Identities, watched templates and changing knowledge give the same logs live, however disturbed, as in a replay. */
class LiftedLimitsTest {
    private static final Map<String, String> TEMPLATES = Map.of(
            "wave.sptl", Waves.WAVE,
            "flood.sptl", Waves.watcher("Flood", "Wave"),
            "alarm.sptl", Waves.watcher("Alarm", "Flood"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = 1)
    void aDisturbedServerGivesTheLogsOfItsReplay(int seed) throws IOException {
        disturb(seed, 8);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6})
    void andSoDoManyMore(int seed) throws IOException {
        disturb(seed, 25);
    }

    private void disturb(int seed, int steps) throws IOException {
        Random random = new Random(seed);
        Set<Integer> high = new HashSet<>();
        Set<Integer> gauges = Waves.allGauges();
        gauges.remove(5);
        Rig rig = Rig.start(folder.resolve("0"), Map.of("history", "30s"));
        rig.deployments().putKnowledge(Waves.knowledge(gauges), "test");
        for (String name : new TreeSet<>(TEMPLATES.keySet())) {
            River.put(rig, name, TEMPLATES.get(name));
        }
        int time = 1000;
        for (int step = 0; step < steps; step++) {
            int until = time + 20 + random.nextInt(60);
            rig.send("feed", null, Waves.rows(time, until, high, random));
            time = until;
            rig.intake().advanceTo(time * 1000L - random.nextInt(4_000));
            // Some changes share their time.
            for (int changes = step == 1 ? 1 : random.nextInt(4) - 1; changes > 0; changes--) {
                Integer gauge = step == 1 ? 5 : 1 + random.nextInt(9);
                if (!gauges.remove(gauge)) {
                    gauges.add(gauge);
                }
                rig.deployments().putKnowledge(Waves.knowledge(gauges), "test");
            }
            Map<String, String> settings = Map.of(
                    "history",
                    "30s",
                    "snapshot.interval",
                    random.nextBoolean() ? "0s" : "1h",
                    "threads",
                    "" + (1 + random.nextInt(2)));
            switch (random.nextInt(5)) {
                case 0 -> {
                    rig.close();
                    rig = Rig.start(rig.home().path(), settings);
                }
                case 1 -> rig.server().attach(Rig.managers(random.nextBoolean(), Rig.libraries()));
                case 2, 3 -> rig = Rig.start(RecoveryTest.crash(rig, folder.resolve("home" + step)), settings);
                default -> rig.server().configure(settings);
            }
        }
        rig.send("feed", null, time + ",n" + gauges.iterator().next() + ",Level,0");
        rig.intake().advanceTo(time * 1000L + 1);
        List<String> live = rig.lines(Log.values());
        List<Operations.Situation> running = rig.operations().situations(null, true, 0, 1000);
        int areas =
                rig.operations().areas().values().stream().mapToInt(List::size).sum();
        rig.close();

        List<String> replayed = replay(rig.home().path());
        assertThat(live).isEqualTo(replayed.subList(0, Math.min(live.size(), replayed.size())));
        assertThat(replayed.subList(live.size(), replayed.size()))
                .filteredOn(line -> line.startsWith("{\"id\""))
                .allMatch(line -> line.contains("\"partial\":true") || line.contains("\"unfinished\""));
        assertThat(running).hasSize(areas);
        assertThat(String.join("\n", live))
                .contains("\"splitFrom\"", "\"resumed\"", "\"into\"", "\"id\":\"Alarm/", " Flood/", " Wave/")
                .doesNotContain("\"failed\"");
    }

    /** From what the home has recorded. */
    private List<String> replay(Path home) throws IOException {
        TimeFrame always = new TimeFrame(-Times.LIMIT, Times.LIMIT);
        Path events = folder.resolve("events.jsonl");
        try (OutputStream out = Files.newOutputStream(events)) {
            new StoreArchives().exportEvents(home, always, out);
        }
        List<KnowledgeChange> versions = new ArrayList<>();
        for (Archives.KnowledgeVersion version : new StoreArchives().knowledge(home, always)) {
            Path file = Files.write(
                    folder.resolve(versions.size() + ".ttl"),
                    version.parts().get(0).content());
            versions.add(new KnowledgeChange(version.since(), List.of(file)));
        }
        assertThat(versions).hasSizeGreaterThan(1);
        List<Path> templates = new ArrayList<>();
        for (Map.Entry<String, String> template : TEMPLATES.entrySet()) {
            templates.add(Files.writeString(folder.resolve(template.getKey()), template.getValue()));
        }
        Managers managers = Rig.managers(true, Rig.libraries());
        ReplayRequest request = new ReplayRequest(
                        templates,
                        versions.get(0).files(),
                        List.of(events),
                        folder.resolve("out"),
                        ReadOptions.DEFAULTS,
                        TemplateOptions.DEFAULTS,
                        new ProcessingSettings(2, Duration.ofSeconds(30), Budgets.DEFAULTS, Set.of()))
                .withChanges(versions.subList(1, versions.size()));
        List<String> lines = new ArrayList<>();
        RunSummary summary = new FileReplay(
                        managers.knowledge(),
                        new JenaKnowledgeClient(),
                        managers.templates(),
                        managers.streams(),
                        managers.processing(),
                        new JsonResultFiles())
                .run(
                        request,
                        output -> Optional.ofNullable(managers.format().line(output))
                                .ifPresent(line -> lines.add(line.json())));
        assertThat(summary.problems()).isEmpty();
        return lines;
    }

    @Test
    void aDeploymentThatClosesACycleIsRefusedByName() {
        try (Rig rig = Rig.start(folder)) {
            rig.deployments().putKnowledge(Waves.knowledge(Waves.allGauges()), "test");
            assertThat(River.put(rig, "a.sptl", Waves.watcher("A", "B")).warnings())
                    .singleElement()
                    .hasToString("a.sptl:3:16: warning: there is no template \"B\" to watch [unknown-template]");
            River.put(rig, "b.sptl", Waves.watcher("B", "C"));

            assertThatThrownBy(() -> River.put(rig, "c.sptl", Waves.watcher("C", "A")))
                    .hasMessageStartingWith(
                            "c.sptl:3:16: this is a cycle: \"C\" watches \"A\", which watches \"B\", which watches \"C\"");
            assertThat(rig.deployments().templates())
                    .extracting(Deployments.Template::name)
                    .containsExactly("a.sptl", "b.sptl");
            assertThat(rig.deployments().templates().get(0).warnings()).isEmpty();
        }
    }

    /** The snapshot is older than what the watcher has seen and told, and the writer is not there to repeat its part. */
    @Test
    void aWatcherRemembersWhatAnEvictedTemplatePublished() {
        String needsSolar = Waves.WAVE.replace("$$absorbed = 0;", "$$absorbed = Clusters.centre(CONTEXT, []).size();");
        List<List<String>> logs = new ArrayList<>();
        for (boolean killed : List.of(true, false)) {
            Rig rig = Rig.start(folder.resolve("home-" + killed), Map.of("snapshot.interval", "1h"));
            rig.deployments().putKnowledge(Waves.knowledge(Waves.allGauges()), "test");
            River.put(rig, "wave.sptl", needsSolar);
            River.put(rig, "flood.sptl", Waves.watcher("Flood", "Wave"));
            rig.send("feed", null, Waves.rows(1000, 1100, new HashSet<>(), new Random(1)));
            rig.intake().advanceTo(1_100_000);
            assertThat(rig.operations().situations("Flood", true, 0, 1)).isNotEmpty();
            Path home = killed
                    ? RecoveryTest.crash(rig, folder.resolve("crashed"))
                    : rig.home().path();
            if (!killed) {
                rig.close();
            }
            try (Rig next =
                    Rig.start(home, Map.of(), Clock.systemUTC(), Rig.managers(true, Rig.windowFunctionsOnly()))) {
                Rig.await(() -> next.deployments().templates().get(1).status() == Deployments.Status.WAITING);
                next.deployments().removeTemplate("wave.sptl", true, "ada");
                next.intake().advanceTo(1_200_000);
                assertThat(next.operations().situations(null, true, 0, 1)).isEmpty();
                logs.add(next.lines(Log.values()));
            }
        }
        assertThat(logs.get(0)).isEqualTo(logs.get(1));
    }
}
