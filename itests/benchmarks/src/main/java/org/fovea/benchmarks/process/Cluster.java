package org.fovea.benchmarks.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fovea.benchmarks.measure.Processes;

/** A running {@code fovea cluster up}, with two indication nodes and two workers. */
public final class Cluster implements AutoCloseable {
    private final Path home;
    private final List<String> printed = new ArrayList<>();
    private final Process process;

    Cluster(Path distribution, Path home) throws IOException {
        this.home = home;
        Files.writeString(
                Files.createDirectories(home.resolve("etc")).resolve("org.fovea.broker.cfg"), "enabled = false\n");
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
        if (process.inputReader().lines().peek(printed::add).noneMatch(line -> line.startsWith("Fovea is ready"))) {
            throw new IOException("the cluster did not start:\n" + String.join("\n", printed));
        }
    }

    public String home() {
        return home.toString();
    }

    /** What a full collection leaves of a node's heap. */
    public long liveBytes(String node) throws IOException {
        String pid = printed.stream()
                .filter(line -> line.startsWith(node + " "))
                .findFirst()
                .orElseThrow()
                .split(" +", -1)[1];
        Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
        String histogram = Processes.run(new ProcessBuilder(jcmd.toString(), pid, "GC.class_histogram"))
                .strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
    }

    @Override
    public void close() {
        process.toHandle().destroy();
        process.onExit().join();
    }
}
