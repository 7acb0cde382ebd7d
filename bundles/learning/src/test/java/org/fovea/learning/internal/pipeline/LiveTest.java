package org.fovea.learning.internal.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.results.Log;
import org.fovea.learning.internal.LearningFunctions;
import org.fovea.learning.internal.PipelineLanguage;
import org.fovea.live.internal.Rig;
import org.fovea.templates.internal.MvelFormulas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each operator's state must fit into a server's snapshot, and come back from it. */
class LiveTest {
    private static final String PIPELINE = """
            pipeline:
              mean: {operator: window, from: Smoke, range: 7s, slide: 3s, aggregate: {mean: average(value)}, log: true}
              pairs: {operator: window, from: CO, range: 3 events, slide: 2 events, aggregate: {total: sum(value)}}
              top: {operator: top-k, from: mean, k: 2, every: 8s}
              risk: {operator: score, from: [Smoke, Temperature, CO], model: fire}
              climb:
                operator: sequence
                from: Smoke
                pattern: Low High+
                symbols:
                  Low: {when: value < 0.5, set: {highs: 0}}
                  High: {when: value >= 0.5, set: {highs: highs + 1}}
                absent: {for: 2s, when: value > 0.8}
              best: {operator: slope-one, from: CO, item: 'Math.floor(time % 9)', rating: value, every: 4s, top: 1}
            """;

    @Test
    void restartsChangeNoLine(@TempDir Path steady, @TempDir Path restarted) {
        List<String> lines = run(steady, 1);

        assertThat(run(restarted, 4)).isEqualTo(lines);
        for (String step : List.of("mean", "pairs", "top", "risk", "climb", "best")) {
            assertThat(lines).anyMatch(line -> line.contains("\"output\":\"" + step + "\""));
        }
    }

    private static List<String> run(Path home, int lives) {
        Random random = new Random(5);
        List<String> lines = List.of();
        for (int life = 0; life < lives; life++) {
            try (Rig rig = start(home)) {
                if (life == 0) {
                    rig.programs()
                            .put(ProgramSource.of(ProgramKind.PIPELINE, Rig.document("p.yaml", PIPELINE)), "test");
                }
                int end = 44 / lives * (life + 1);
                assertThat(rig.send("feed", "part" + life, readings(random, end - 44 / lives, end))
                                .setAside())
                        .isZero();
                rig.intake().advanceTo(end * 1000L);
                lines = rig.lines(Log.MATCHES);
            }
        }
        return lines;
    }

    private static String readings(Random random, int from, int until) {
        StringBuilder rows = new StringBuilder("time,node,measurement,value\n");
        for (int second = from; second < until; second++) {
            for (int room = 0; room < 3; room++) {
                for (String measurement : List.of("Smoke", "Temperature", "CO")) {
                    if (random.nextInt(4) > 0) {
                        rows.append(second + ",r" + room + "," + measurement + ",0." + random.nextInt(10) + "\n");
                    }
                }
            }
        }
        return rows.toString();
    }

    private static Rig start(Path home) {
        return Rig.start(
                home,
                Map.of(),
                Clock.systemUTC(),
                Rig.managers(
                        true,
                        List.of(new LearningFunctions()),
                        List.of(new PipelineLanguage(List.of(), new MvelFormulas())),
                        List.of()));
    }
}
