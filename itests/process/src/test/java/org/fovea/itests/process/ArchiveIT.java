package org.fovea.itests.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The archive as a user gets it: unpacked somewhere else, read-only, and run with an empty home folder. */
class ArchiveIT {
    private static final Path CASE = Path.of(System.getProperty("fovea.root"), "itests/cases/2-failing-panels");
    private static final Path JAVA = Path.of(System.getProperty("java.home"));
    private static final String VERSION = "fovea " + System.getProperty("fovea.version") + "\n";

    @TempDir
    static Path parent;

    private static Path installation;
    private static List<Path> shipped;

    @TempDir
    Path work;

    @TempDir
    Path home;

    @TempDir
    Path temporary;

    @BeforeAll
    static void unpack() throws Exception {
        Path folder = Files.createDirectory(parent.resolve("my 100% tools"));
        tool(folder, "tar", "xzf", System.getProperty("fovea.archive.file"));
        installation = folder.resolve("fovea-" + System.getProperty("fovea.version"));
        tool(folder, "chmod", "-R", "a-w", installation);
        shipped = contents(installation);
    }

    @AfterAll
    static void allowDeletion() throws Exception {
        tool(parent, "chmod", "-R", "u+w", installation);
    }

    @AfterEach
    void nothingIsLeftBehind() throws IOException {
        assertThat(temporary).isEmptyDirectory();
        assertThat(home).isEmptyDirectory();
        assertThat(contents(installation)).isEqualTo(shipped);
    }

    @Test
    void carriesItsManualAndLicences() {
        assertThat(List.of("README.md", "LICENSE", "NOTICE", "docs/install.md"))
                .allSatisfy(file -> assertThat(installation.resolve(file)).isNotEmptyFile());
    }

    @Test
    void bothDemosRunAtOnce() throws Exception {
        Command clouds = fovea("demo").start();
        Command dos = fovea("demo", "dos", "--out", "an attack").start();

        Command.Outcome first = clouds.expect(0);
        Command.Outcome second = dos.expect(0);

        assertThat(first.err() + second.err()).isEmpty();
        assertThat(work.resolve(first.out().strip().replaceFirst("(?s).* ", "")))
                .isNotEmptyFile();
        assertThat(work.resolve("fovea-demo/clouds/results.jsonl")).content().contains("\"interim\"");
        assertThat(work.resolve("an attack/results.jsonl")).content().contains("\"final\"");
    }

    @Test
    void runsThroughAChainOfSymbolicLinksOnThePath() throws Exception {
        Path links = Files.createDirectory(work.resolve("my links"));
        Files.createSymbolicLink(work.resolve("tools"), installation.resolve("bin"));
        Files.createSymbolicLink(work.resolve("current"), Path.of("tools/fovea"));
        Files.createSymbolicLink(links.resolve("fovea"), Path.of("../current"));

        Command command = new Command(home, "/bin/sh", "-c", "fovea --version")
                .with("PATH", links + ":" + JAVA.resolve("bin"))
                .with("TMPDIR", temporary);

        assertThat(command.expect(0)).isEqualTo(new Command.Outcome(0, VERSION, ""));
        // JUnit warns of links that lead out of its temporary folder.
        tool(work, "rm", "tools", "current", links.resolve("fovea"));
    }

    @Test
    void needsNeitherHomeNorPath() throws Exception {
        assertThat(fovea("--version").without("HOME").with("PATH", "").expect(0))
                .isEqualTo(new Command.Outcome(0, VERSION, ""));
    }

    /** The JDKs from 17 on that lie beside the one that runs the tests. */
    static Stream<Path> javas() throws IOException {
        try (Stream<Path> folders = Files.list(JAVA.toRealPath().getParent())) {
            return Stream.concat(Stream.of(JAVA.toRealPath()), folders.filter(ArchiveIT::isRecentJava))
                    .distinct()
                    .toList()
                    .stream();
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("javas")
    void runsWithoutWarningsOnEveryJavaOfThisMachine(Path java) throws Exception {
        assertThat(run("--engine", "drools").with("JAVA_HOME", java).expect(0).err())
                .isEmpty();
        assertThat(work.resolve("out/results.jsonl")).content().contains("\"false\"");
    }

    @Test
    void aLaterRunMapsTheClassesOfTheFirstAndGivesTheSameResults() throws Exception {
        run().expect(0);
        String first = Files.readString(work.resolve("out/results.jsonl"));

        run().with("FOVEA_JAVA_OPTS", "-Xlog:class+load:file=loaded").expect(0);

        assertThat(work.resolve("loaded")).content().contains("org.fovea.api.model.Area source: shared objects file");
        assertThat(work.resolve("out/results.jsonl")).hasContent(first);
    }

    @Test
    void aCacheThatCannotBeWrittenIsDoneWithout() throws Exception {
        Path file = Files.writeString(work.resolve("not a folder"), "");

        assertThat(run().with("FOVEA_CACHE", file.resolve("cache")).expect(0).err())
                .isEmpty();
    }

    @Test
    void aWrongOrOldJavaIsNamed() throws Exception {
        Path old = work.resolve("jdk");
        assertThat(fovea().with("JAVA_HOME", old).expect(1).err()).contains("JAVA_HOME is " + old, "Java 17 or newer");

        Path java = Files.createDirectories(old.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"1.8.0_402\"' >&2\n");
        tool(work, "chmod", "+x", java);
        assertThat(fovea().with("JAVA_HOME", old).expect(1).err()).contains("needs Java 17", "is version 1.8.0_402");

        Files.writeString(old.resolve("release"), "JAVA_VERSION=\"11.0.2\"\nJAVA_VERSION_DATE=\"2019-01-15\"\n");
        assertThat(fovea().with("JAVA_HOME", old).expect(1).err()).contains("needs Java 17", "is version 11.0.2;");
    }

    @Test
    void theUsersCollectorReplacesOurs() throws Exception {
        assertThat(fovea("--version")
                        .with("FOVEA_JAVA_OPTS", "-XX:+UseG1GC -Xlog:gc")
                        .expect(0)
                        .out())
                .contains("Using G1");
    }

    @Test
    void aMissingFileIsBadInputAndKeepsItsNameInTheCLocale() throws Exception {
        // The shell spells the name, since this JVM may itself run in the C locale.
        String line = "\"$0\" check \"$(printf 'Z\\303\\274rich.sptl')\"";
        Command command = new Command(work, "/bin/sh", "-c", line, installation.resolve("bin/fovea"));

        assertThat(inEnvironment(command).expect(2).err()).startsWith("Zürich.sptl: no such file");
    }

    @Test
    void badUsageIsStatusTwo() throws Exception {
        assertThat(fovea("rnu").expect(2).err()).contains("did you mean run?");
    }

    @Test
    void aSyntaxErrorIsReportedWithItsPlace() throws Exception {
        Files.writeString(work.resolve("broken.sptl"), "name \"Broken\";\nPossibleSituationIndication { ? }\n");

        assertThat(run("--template", "broken.sptl").expect(2).err()).contains("broken.sptl:2:31: ");
    }

    @Test
    void aBadRowIsReportedWithItsPlace() throws Exception {
        Files.writeString(work.resolve("more.csv"), "time,panel_1\n1438296000,80\nnoon,80\n");

        assertThat(run("--events", "more.csv").expect(2).err()).startsWith("more.csv:3:");
    }

    @Test
    void aTemplateThatThrowsFailsTheRunWithItsPlace() throws Exception {
        String template = Files.readString(installation.resolve("templates/cloud-tracking.sptl"))
                .replaceFirst("(?i)name \"[^\"]*\"", "name \"Throwing\"")
                .replaceFirst("postIteration\\w*\\s*\\[MVEL]", "$0 Integer.parseInt(\"oops\");");
        Files.writeString(work.resolve("throwing.sptl"), template);
        long line = template.substring(0, template.indexOf("oops")).lines().count();

        assertThat(run("--template", "throwing.sptl").expect(1).err()).contains("throwing.sptl:" + line + ":", "oops");
    }

    @Test
    void tooSmallAHeapSaysHowToGiveMore() throws Exception {
        StringBuilder knowledge = new StringBuilder();
        for (int i = 0; i < 500_000; i++) {
            knowledge.append("<urn:node:%d> <urn:next> <urn:other:%1$d> .\n".formatted(i));
        }
        Files.writeString(work.resolve("large.nt"), knowledge);

        Command command = run("--knowledge", "large.nt").with("FOVEA_JAVA_OPTS", "-Xmx48m");

        assertThat(command.expect(1).err()).contains("out of memory", "FOVEA_JAVA_OPTS=-Xmx");
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aTerminatedRunEndsQuietlyAndRemovesItsBundleCache() throws Exception {
        Path pipe = work.resolve("pipe.sptl");
        tool(work, "mkfifo", pipe);
        Command command = fovea("check", pipe).start();

        // Opening a pipe waits for its reader, which then waits for input.
        try (OutputStream writer = Files.newOutputStream(pipe)) {
            writer.write(' ');
            assertThat(temporary).isNotEmptyDirectory();
            command.terminate();
            assertThat(command.expect(128 + 15).err()).isEmpty();
        }
    }

    private Command run(Object... more) {
        Stream<Object> usual = Stream.of(
                "run",
                "--template=" + installation.resolve("templates/cloud-tracking.sptl"),
                "--knowledge=" + CASE.resolve("knowledge.ttl"),
                "--events=" + CASE.resolve("events.csv"),
                "--measurement=PVPowerProduced",
                "--out=out");
        return fovea(Stream.concat(usual, Stream.of(more)).toArray());
    }

    private Command fovea(Object... arguments) {
        Stream<Object> words = Stream.concat(Stream.of(installation.resolve("bin/fovea")), Stream.of(arguments));
        return inEnvironment(new Command(work, words.toArray()));
    }

    private Command inEnvironment(Command command) {
        return command.with("JAVA_HOME", JAVA)
                .with("HOME", home)
                .with("TMPDIR", temporary)
                .with("XDG_CACHE_HOME", parent.resolve("my cache"));
    }

    private static void tool(Path folder, Object... words) throws Exception {
        new Command(folder, words).with("PATH", System.getenv("PATH")).expect(0);
    }

    private static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.sorted().toList();
        }
    }

    private static boolean isRecentJava(Path folder) {
        try {
            return !Files.isSymbolicLink(folder)
                    && Files.readAllLines(folder.resolve("release")).stream()
                            .anyMatch(line -> line.matches("JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*"));
        } catch (IOException noJava) {
            return false;
        }
    }
}
