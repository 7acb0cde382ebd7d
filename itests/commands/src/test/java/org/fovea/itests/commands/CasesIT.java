package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.ROOT;
import static org.fovea.itests.commands.Fovea.fovea;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CasesIT {
    private static final Path CASES = ROOT.resolve("itests/cases");

    @Test
    void giveTheirExpectedOutput() {
        assertThat(fovea("test", CASES).expect(0).out()).contains("6 passed, 0 failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "drools"})
    void theBundledTemplatesPassTheirFurtherTests(String engine) {
        assertThat(fovea("test", ROOT.resolve("itests/templates"), "--engine", engine)
                        .expect(0)
                        .out())
                .contains("4 passed, 0 failed");
    }

    static List<String> cases() {
        return List.of(
                "1-single-cloud",
                "2-failing-panels",
                "3-wide-cloud",
                "4-crossing-clouds",
                "5-dos-attack",
                "6-busy-sky");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void giveTheSameBytesOnTheOtherEngineWithMoreThreads(String name, @TempDir Path out) throws IOException {
        Logs.assertSameBytes(run(name, "drools", 2, out), run(name, "auto", 1, out));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("cases")
    void andInTheOtherCombinations(String name, @TempDir Path out) throws IOException {
        Path usual = run(name, "auto", 1, out);
        Logs.assertSameBytes(run(name, "auto", 2, out), usual);
        Logs.assertSameBytes(run(name, "drools", 1, out), usual);
    }

    private static Path run(String name, String engine, int threads, Path out) throws IOException {
        List<Object> scenario = name.contains("dos")
                ? List.of("--template", ROOT.resolve("templates/dos-tracing.sptl"))
                : List.of(
                        "--template",
                        ROOT.resolve("templates/cloud-tracking.sptl"),
                        "--measurement",
                        "PVPowerProduced");
        List<Object> inputs = List.of(
                "--knowledge", CASES.resolve(name + "/knowledge.ttl"), "--events", CASES.resolve(name + "/events.csv"));
        Path run = out.resolve(engine + threads);
        fovea("run", scenario, inputs, "--engine", engine, "--threads", threads, "--out", run)
                .expect(0);
        assertThat(Logs.summary(run).get("rulesPerEngine").fieldNames())
                .toIterable()
                .containsExactly(engine.equals("auto") ? "kernel" : "drools");
        return run;
    }
}
