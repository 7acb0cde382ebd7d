package org.fovea.itests.browser;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A {@code bin/fovea} that keeps running. */
final class Program implements AutoCloseable {
    private static final int PATIENCE_MINUTES = 4;

    private final Process process;
    private final BufferedReader output;
    private final StringBuffer printed = new StringBuffer();

    Program(String... arguments) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Fovea.HOME.resolve("bin/fovea").toString());
        builder.command().addAll(List.of(arguments));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("FOVEA_CACHE", "");
        builder.environment().put("FOVEA_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        // So that a server ends with the tests, even if they are killed.
        builder.environment().put("FOVEA_SERVE_ATTACHED", "true");
        process = builder.redirectErrorStream(true).start();
        output = process.inputReader(StandardCharsets.UTF_8);
    }

    /** What follows a text in the next line that has it. */
    String awaitLine(String lead) {
        return CompletableFuture.supplyAsync(() -> output.lines()
                        .peek(line -> printed.append(line).append('\n'))
                        .filter(line -> line.contains(lead))
                        .map(line -> line.substring(line.indexOf(lead) + lead.length()))
                        .findFirst())
                .completeOnTimeout(Optional.empty(), PATIENCE_MINUTES, TimeUnit.MINUTES)
                .join()
                .orElseThrow(() -> new AssertionError("no '" + lead + "' in:\n" + printed));
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
