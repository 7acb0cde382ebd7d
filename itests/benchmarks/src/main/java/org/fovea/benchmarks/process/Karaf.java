package org.fovea.benchmarks.process;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.fovea.benchmarks.measure.Processes;

/** The distribution as a Karaf. It has booted once, so every start is a restart with a filled bundle cache. */
public final class Karaf {
    private final Path home;

    Karaf(Path home) throws IOException {
        this.home = home;
        append("custom.properties", "karaf.delay.console = true");
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            append("org.apache.karaf.shell.cfg", "sshPort = " + free.getLocalPort());
        }
        secondsToStart();
    }

    /** From launch until Karaf says that all bundles have started. Stopping is not counted. */
    public double secondsToStart() throws IOException {
        ProcessBuilder builder = Processes.withThisJava(
                new ProcessBuilder(home.resolve("bin/karaf").toString(), "server").redirectErrorStream(true));
        builder.environment().put("KARAF_EXEC", "exec");
        long start = System.nanoTime();
        Process process = builder.start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            if (out.lines().noneMatch(line -> line.contains("Karaf started in"))) {
                throw new IOException("Karaf did not start");
            }
            return (double) (System.nanoTime() - start) / 1e9;
        } finally {
            process.destroy();
            process.onExit().join();
        }
    }

    private void append(String file, String setting) throws IOException {
        Files.writeString(home.resolve("etc").resolve(file), "\n" + setting + "\n", StandardOpenOption.APPEND);
    }
}
