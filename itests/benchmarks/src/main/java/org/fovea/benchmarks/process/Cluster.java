package org.fovea.benchmarks.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fovea.benchmarks.measure.Processes;

/** A running {@code fovea cluster up}, with two indication nodes and two workers. */
public final class Cluster implements AutoCloseable {
    private final Path home;
    private final Process process;

    Cluster(Path distribution, Path home) throws IOException {
        this.home = home;
        ProcessBuilder builder = new ProcessBuilder(
                distribution.resolve("bin/fovea").toString(),
                "cluster",
                "up",
                "--home",
                home.toString(),
                "--port",
                "0");
        builder.environment().put("FOVEA_SERVE_ATTACHED", "true");
        process = Processes.withThisJava(builder).redirectErrorStream(true).start();
        List<String> printed = new ArrayList<>();
        if (process.inputReader().lines().peek(printed::add).noneMatch(line -> line.startsWith("Fovea is ready"))) {
            throw new IOException("the cluster did not start:\n" + String.join("\n", printed));
        }
    }

    public String home() {
        return home.toString();
    }

    @Override
    public void close() {
        process.toHandle().destroy();
        process.onExit().join();
    }
}
