package org.fovea.itests.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When {@code ./fovea} builds. A small script stands in for Maven, which cannot run inside its own build. */
class CheckoutScriptIT {
    private static final String SOURCE = "bundles/api/src/main/java/A.java";

    @TempDir
    Path work;

    private Path checkout;

    @BeforeEach
    void createCheckout() throws IOException {
        checkout = Files.createDirectory(work.resolve("a checkout"));
        Files.copy(
                Path.of(System.getProperty("fovea.root"), "fovea"),
                checkout.resolve("fovea"),
                StandardCopyOption.COPY_ATTRIBUTES);
        write(SOURCE);
        write("bundles/api/src/test/java/ATest.java");
        write("templates/a.sptl");
        maven("""
                echo built >> ../builds
                case "$*" in *flink-add-on*) mkdir -p flink-add-on/target; exec touch flink-add-on/target/built ;; esac
                mkdir -p karaf-assembly/target/assembly/bin
                cd karaf-assembly/target
                printf '#!/bin/sh\\necho "$PWD: $2"\\nexit $1\\n' > assembly/bin/fovea
                chmod +x assembly/bin/fovea
                touch built
                """);
    }

    @Test
    void buildsOnceAndHandsOverArgumentsFolderAndStatus() throws Exception {
        Command.Outcome first = fovea(2, "a b").expect(2);
        Command.Outcome second = fovea(0, "").expect(0);

        assertThat(first.out()).isEqualTo(work.toRealPath() + ": a b\n");
        assertThat(first.err()).startsWith("fovea: building the distribution");
        assertThat(second.err()).isEmpty();
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void severalStartedAtOnceShareOneBuild() throws Exception {
        Command[] commands = {fovea(0).start(), fovea(0).start(), fovea(0).start()};
        for (Command command : commands) {
            command.expect(0);
        }

        assertThat(builds()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        SOURCE + ", 2",
        "pom.xml, 2",
        "templates/b.sptl, 2",
        "bundles/api/src/test/java/ATest.java, 1",
        "bundles/api/target/A.class, 1",
        "out/results.jsonl, 1"
    })
    void buildsAgainOnlyWhenASourceChanged(String file, int expectedBuilds) throws Exception {
        buildLongAgo();
        write(file);
        fovea(0).expect(0);

        assertThat(builds()).isEqualTo(expectedBuilds);
    }

    @ParameterizedTest
    @CsvSource({
        "run --engine flink, true",
        "run --engine=flink, true",
        "serve --home home, true",
        "serve --home=home, true",
        "test tests, true",
        "run --template flink, false",
        "serve --home tests, false",
        "test home, false"
    })
    void buildsTheFlinkAddOnOnceForACommandThatAsksForIt(String command, boolean asks) throws Exception {
        Files.writeString(
                Files.createDirectories(work.resolve("home/etc")).resolve("org.fovea.live.cfg"), "engine = flink");
        Files.writeString(Files.createDirectories(work.resolve("tests/one")).resolve("options.txt"), "--engine flink");
        buildLongAgo();
        Files.writeString(checkout.resolve("karaf-assembly/target/assembly/bin/fovea"), "#!/bin/sh\necho $FOVEA_FLINK");

        Command.Outcome first = fovea((Object[]) command.split(" ")).expect(0);
        fovea((Object[]) command.split(" ")).expect(0);

        assertThat(first.err().startsWith("fovea: building the Flink add-on")).isEqualTo(asks);
        assertThat(first.out()).isEqualTo(checkout.toRealPath() + "/flink-add-on/target/add-on/lib/flink\n");
        assertThat(builds()).isEqualTo(asks ? 2 : 1);
    }

    @Test
    void buildsAgainWhenASourceWasDeleted() throws Exception {
        buildLongAgo();
        Files.delete(checkout.resolve(SOURCE));
        fovea(0).expect(0);

        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void takesOverTheLockOfABuildThatWasKilled() throws Exception {
        String ended = new Command(work, "/bin/sh", "-c", "echo $$").expect(0).out();
        Files.createSymbolicLink(checkout.resolve(".build-lock"), Path.of(ended.strip()));
        fovea(0).expect(0);

        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void aFailedBuildShowsMavensErrorsAndFreesTheLock() throws Exception {
        maven("echo '[ERROR] A.java: no such symbol'; exit 1");

        Command.Outcome outcome = fovea(0).expect(1);

        assertThat(outcome.err()).endsWith("[ERROR] A.java: no such symbol\nfovea: the build failed\n");
        assertThat(outcome.out()).isEmpty();
        assertThat(Files.isSymbolicLink(checkout.resolve(".build-lock"))).isFalse();
    }

    @Test
    void aMissingMavenIsNamed() throws Exception {
        assertThat(fovea(0).with("MVN", "no-such-maven").expect(1).err()).contains("no-such-maven was not found");
    }

    private void buildLongAgo() throws Exception {
        fovea(0).expect(0);
        try (Stream<Path> files = Files.walk(checkout)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
            }
        }
    }

    private Command fovea(Object... arguments) {
        Stream<Object> words = Stream.concat(Stream.of(checkout.resolve("fovea")), Stream.of(arguments));
        return new Command(work, words.toArray())
                .with("PATH", System.getenv("PATH"))
                .with("MVN", work.resolve("maven"));
    }

    private int builds() throws IOException {
        return Files.readAllLines(work.resolve("builds")).size();
    }

    private void write(String file) throws IOException {
        Files.createDirectories(checkout.resolve(file).getParent());
        Files.writeString(checkout.resolve(file), "text");
    }

    private void maven(String script) throws IOException {
        Path file = Files.writeString(work.resolve("maven"), "#!/bin/sh\n" + script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
