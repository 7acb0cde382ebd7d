package org.fovea.benchmarks.process;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.fovea.benchmarks.measure.Processes;

/** The full Karaf, as {@code fovea serve} runs it. Its home has been used, so every start is a restart. */
public final class Karaf {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long PATIENCE_NANOS = TimeUnit.MINUTES.toNanos(3);

    private final Path installation;
    private final Path home;

    Karaf(Path installation, Path home) throws IOException {
        this.installation = installation;
        this.home = home;
        secondsToStart();
    }

    /** From launch until {@code /health} answers 200. Stopping is not counted. */
    public double secondsToStart() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        ProcessBuilder builder = Processes.withThisJava(new ProcessBuilder(
                        installation.resolve("bin/fovea").toString(), "serve", "--home=" + home, "--port=" + port)
                .redirectError(ProcessBuilder.Redirect.INHERIT));
        builder.environment().remove("FOVEA_JAVA_OPTS");
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            while (!isHealthy(port)) {
                if (!process.isAlive() || System.nanoTime() - start > PATIENCE_NANOS) {
                    throw new IOException("the server did not start");
                }
                LockSupport.parkNanos(POLL_NANOS);
            }
            double seconds = (double) (System.nanoTime() - start) / 1e9;
            // Only a boot that has finished leaves a bundle cache for the next.
            if (process.getInputStream().read() < 0) {
                throw new IOException("the server ended before it said that it was ready");
            }
            return seconds;
        } finally {
            process.toHandle().destroy();
            process.onExit().join();
        }
    }

    private static boolean isHealthy(int port) {
        try {
            HttpURLConnection connection = (HttpURLConnection)
                    URI.create("http://127.0.0.1:" + port + "/health").toURL().openConnection();
            return connection.getResponseCode() == HttpURLConnection.HTTP_OK;
        } catch (IOException notListening) {
            return false;
        }
    }
}
