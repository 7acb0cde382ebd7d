package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Fovea.fovea;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The add-on as the build leaves it, and the evaluation cases on it. */
final class Flink {
    static final Path ADD_ON = Fovea.ROOT.resolve("flink-add-on/target/add-on/lib/flink");
    static final Path CASES = Fovea.ROOT.resolve("itests/cases");

    private static final List<String> LOGS =
            List.of("results.jsonl", "indications.jsonl", "registrations.jsonl", "releases.jsonl");

    private Flink() {}

    /** The lines of a configuration that finds the add-on. */
    static String[] settings(String... more) {
        Stream<String> usual = Stream.of("add-on = " + ADD_ON, "java.options = -XX:TieredStopAtLevel=1");
        return Stream.concat(usual, Stream.of(more)).toArray(String[]::new);
    }

    /** The options of a command for these settings. */
    static List<Object> options(Path work, String... settings) throws IOException {
        Path file = Files.write(Files.createTempFile(work, "flink", ".cfg"), List.of(settings));
        return List.of("--engine", "flink", "--flink-parallelism", 2, "--flink-config", file);
    }

    static Fovea.Outcome run(String name, Path out, List<Object> options) throws Exception {
        Path folder = CASES.resolve(name);
        List<Object> arguments = new ArrayList<>(List.of("run", "--no-report", "--out", out));
        arguments.addAll(
                List.of("--knowledge", folder.resolve("knowledge.ttl"), "--events", folder.resolve("events.csv")));
        for (String word :
                Files.readString(folder.resolve("options.txt")).strip().split("\\s+")) {
            arguments.add(word.startsWith("../") ? folder.resolve(word) : word);
        }
        arguments.addAll(options);
        return fovea(arguments.toArray());
    }

    static void requireSameLogs(Path out, Path expected) {
        assertThat(expected.resolve("indications.jsonl")).isNotEmptyFile();
        LOGS.forEach(log -> assertThat(out.resolve(log)).hasSameBinaryContentAs(expected.resolve(log)));
    }
}
