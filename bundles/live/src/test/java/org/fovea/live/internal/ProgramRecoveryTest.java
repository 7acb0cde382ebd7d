package org.fovea.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntConsumer;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.replay.ProgramFile;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.Log;
import org.fovea.api.template.TemplateOptions;
import org.fovea.live.internal.store.StoreArchives;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happens to a server, its programs write what they would in a replay. */
class ProgramRecoveryTest {
    private static final int STRETCHES = 10;
    private static final int SECONDS = 13;
    private static final long END = (STRETCHES * SECONDS + 60) * 1000L;

    /** Events pass from a program to the template, on to that program, and from there to another. */
    private static final Map<String, String> PROGRAMS = Map.of(
            "cleaner", "relay readings:Level clean\nrelay results:River ended",
            "counter", "sum stream:clean 7 total\nlog stream:ended\nlog readings:Order/id=TEXT/amount=NUMBER/due=TIME",
            "reader", "log stream:total\nlog readings:Rain");

    @TempDir
    private Path folder;

    private Rig rig;

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void theExportedHistoryReplaysToTheLinesOfTheServer() throws IOException {
        run("home", 1, stretch -> disturb(new Random(stretch), stretch));
        Path events = folder.resolve("events.jsonl");
        try (OutputStream out = Files.newOutputStream(events)) {
            new StoreArchives().exportEvents(rig.home().path(), new TimeFrame(0, END), out);
        }
        List<ProgramFile> programs = new ArrayList<>();
        for (Map.Entry<String, String> program : PROGRAMS.entrySet()) {
            programs.add(new ProgramFile(
                    ProgramKind.PIPELINE, Files.writeString(folder.resolve(program.getKey()), program.getValue())));
        }
        ReplayRequest request = new ReplayRequest(
                List.of(Files.writeString(folder.resolve("t.sptl"), ProgramReplayTest.WATCHER)),
                List.of(Files.write(
                        folder.resolve("k.ttl"), River.knowledge(1, 2, 3).content())),
                List.of(events),
                folder.resolve("out"),
                ReadOptions.DEFAULTS,
                TemplateOptions.DEFAULTS,
                ProcessingSettings.DEFAULTS);

        ProgramReplayTest.replay().run(request.withPrograms(programs).between(null, END), output -> {});

        for (Log log : Log.values()) {
            assertThat(Files.readAllLines(folder.resolve("out").resolve(log.fileName())))
                    .as(log.name())
                    .isEqualTo(rig.lines(log));
        }
        assertThat(String.join("\n", rig.lines(Log.MATCHES))).contains("ended", "total", "Order", "Rain");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void messagesAndNewVersionsKeepTheirPlaceAmongTheEvents(int seed) {
        List<String> calm = run("calm", seed, this::change);
        rig.close();
        Random random = new Random(seed);

        assertThat(run("disturbed", seed, stretch -> {
                    change(stretch);
                    disturb(random, stretch);
                }))
                .isEqualTo(calm);
    }

    private void change(int stretch) {
        if (stretch % 4 == 3) {
            rig.programs().put(Toy.source("counter", PROGRAMS.get("counter") + "\n".repeat(stretch)), "ada");
        }
        rig.programs().tell("counter", Map.of("add", stretch), null, "ada");
        rig.programs().tell("reader", Map.of("add", 1), null, "bob");
    }

    /** Two stretches in three end with a kill, so that recovery often has several to repeat. */
    private void disturb(Random random, int stretch) {
        if (stretch % 3 != 2) {
            rig = Rig.start(RecoveryTest.crash(rig, folder.resolve("after" + stretch)));
        } else if (random.nextBoolean()) {
            rig.server().attach(Rig.managers(true, Rig.windowFunctionsOnly()));
        } else {
            rig.server().configure(Map.of("threads", "1"));
        }
    }

    private List<String> run(String home, int seed, IntConsumer beforeEachStretch) {
        rig = Rig.start(folder.resolve(home));
        rig.deployments().putKnowledge(River.knowledge(1, 2, 3), "ada");
        River.put(rig, "t.sptl", ProgramReplayTest.WATCHER);
        PROGRAMS.forEach((name, text) -> rig.programs().put(Toy.source(name, text), "ada"));
        Random random = new Random(seed);
        for (int stretch = 0; stretch < STRETCHES; stretch++) {
            beforeEachStretch.accept(stretch);
            assertThat(rig.send("feed", null, rows(stretch, random)).examples()).isEmpty();
        }
        rig.intake().advanceTo(END);
        return rig.lines(Log.values());
    }

    /** The last stretch ends every situation. */
    private static String rows(int stretch, Random random) {
        StringJoiner rows = new StringJoiner("\n");
        int start = stretch * SECONDS;
        for (int time = start; time < start + SECONDS; time++) {
            int level = stretch == STRETCHES - 1 ? 0 : 60 * random.nextInt(3);
            rows.add("%d,n%d,Level,%d".formatted(time, 1 + time % 3, level));
        }
        return rows.add("%d,roof,Rain,%d".formatted(start + 1, random.nextInt(9)))
                .add("time,type,id,amount,due")
                .add("%d,Order,00%d,%d,2026-01-01".formatted(start + 2, stretch, random.nextInt(9)))
                .toString();
    }
}
