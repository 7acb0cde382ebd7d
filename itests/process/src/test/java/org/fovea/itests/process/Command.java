package org.fovea.itests.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** A process with no environment but what the test gives it. */
final class Command {
    private static final long PATIENCE_MINUTES = 3;

    private final ProcessBuilder builder;
    private Process process;
    private Path out;
    private Path err;

    /** What a process left behind. */
    record Outcome(int status, String out, String err) {}

    Command(Path workingFolder, Object... words) {
        builder = new ProcessBuilder(Arrays.stream(words).map(Object::toString).toList())
                .directory(workingFolder.toFile());
        builder.environment().clear();
    }

    Command with(String variable, Object value) {
        builder.environment().put(variable, value.toString());
        return this;
    }

    Command without(String variable) {
        builder.environment().remove(variable);
        return this;
    }

    Command start() throws IOException {
        out = Files.createTempFile("command", ".out");
        err = Files.createTempFile("command", ".err");
        process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        process.getOutputStream().close();
        return this;
    }

    /** Sends SIGTERM. */
    void terminate() {
        process.toHandle().destroy();
    }

    /** Starts the process unless it has been, and waits for it to end with this status and without a stack trace. */
    Outcome expect(int status) throws IOException, InterruptedException {
        if (process == null) {
            start();
        }
        try {
            assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                    .as("%s ends", builder.command())
                    .isTrue();
            Outcome outcome = new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
            assertThat(outcome.status()).as("%s", outcome).isEqualTo(status);
            assertThat(outcome.out() + outcome.err()).doesNotContain("\tat ", "Exception in thread");
            return outcome;
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
