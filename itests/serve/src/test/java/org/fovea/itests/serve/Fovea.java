package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs {@code bin/fovea} of the built distribution as a process. */
final class Fovea {
    /** The checkout. */
    static final Path ROOT = Path.of(System.getProperty("fovea.root"));

    /** The unpacked distribution. */
    static final Path DISTRIBUTION = Path.of(System.getProperty("fovea.distribution"));

    private Fovea() {}

    /** What a command left behind. */
    record Outcome(int status, String out, String err) {
        /** Fails the test unless the command ended with this status and without a stack trace. */
        Outcome expect(int expected) {
            assertThat(status).as("%s", this).isEqualTo(expected);
            assertThat(out + err).doesNotContain("\tat ");
            return this;
        }
    }

    /** Each argument is taken as its text. */
    static Outcome fovea(Object... arguments) throws IOException, InterruptedException {
        Path out = Files.createTempFile("fovea", ".out");
        Path err = Files.createTempFile("fovea", ".err");
        Process process = command(DISTRIBUTION, arguments)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(Await.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("fovea %s ends", arguments[0])
                    .isTrue();
            return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    static ProcessBuilder command(Path installation, Object... arguments) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(installation.resolve("bin/fovea")), Stream.of(arguments))
                        .map(Object::toString)
                        .toList());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("FOVEA_CACHE", "");
        // These processes are short-lived, and the optimising compiler would only compete with them.
        builder.environment().put("FOVEA_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        return builder;
    }
}
