package org.fovea.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.fovea.cli.internal.live.LiveDemo;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class DemoCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<List<String>> executed = new ArrayList<>();

    @TempDir
    Path home;

    @BeforeEach
    void writeDemos() throws IOException {
        Path demos = Files.createDirectory(home.resolve("demos"));
        Files.writeString(demos.resolve("default"), "tides\n");
        Files.writeString(demos.resolve("tides.demo"), "# Tides.\nmake {out}/in\n\nuse {home}/t {out}\n");
        Files.writeString(demos.resolve("storm.demo"), "# A storm.\nrefuse\nuse {out}\n");
    }

    @Test
    void playsTheDefaultAndNamesItsResults() {
        assertThat(demo()).isZero();
        assertThat(executed)
                .containsExactly(
                        List.of("make", "fovea-demo/tides/in"), List.of("use", home + "/t", "fovea-demo/tides"));
        assertThat(out.toString()).startsWith("Tides.\n").endsWith("fovea-demo/tides/results.jsonl\n");
    }

    @Test
    void anyFolderNameIsOneArgumentAndIsShownAsAShellWouldTakeIt() {
        assertThat(demo("--out", "it's $1 {home}")).isZero();
        assertThat(executed.get(0)).containsExactly("make", "it's $1 {home}/in");
        assertThat(out.toString()).contains("$ fovea make 'it'\\''s $1 {home}/in'\n");
    }

    @Test
    void leavesItToARunToNameItsReport() throws IOException {
        Files.writeString(home.resolve("demos/scored.demo"), "# Scored.\nrun --out {out}\nscore {out}\n");
        Files.writeString(home.resolve("report.html"), "");

        assertThat(demo("scored", "--out", home.toString())).isZero();
        assertThat(out.toString()).contains("$ fovea score").doesNotContain("The report is");
    }

    @Test
    void stopsAtTheFirstCommandThatFails() {
        assertThat(demo("storm")).isEqualTo(2);
        assertThat(executed).containsExactly(List.of("refuse"));
    }

    @Test
    void listsTheDemos() {
        assertThat(demo("--list")).isZero();
        assertThat(out).hasToString("storm      A storm.\ntides      Tides. (default)\n");
    }

    @Test
    void anUnknownNameGetsTheKnownOnes() {
        assertThat(demo("../tides")).isEqualTo(2);
        assertThat(err.toString()).startsWith("there is no demo '../tides'; the demos are: storm, tides");
    }

    private int demo(String... arguments) {
        ToolProvider recorder = new ToolProvider() {
            @Override
            public String name() {
                return "fovea";
            }

            @Override
            public int run(PrintWriter output, PrintWriter errors, String... words) {
                executed.add(List.of(words));
                return words[0].equals("refuse") ? 2 : 0;
            }
        };
        return new CommandLine(new DemoCommand(home, recorder, new LiveDemo(home, null, null)))
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
    }
}
