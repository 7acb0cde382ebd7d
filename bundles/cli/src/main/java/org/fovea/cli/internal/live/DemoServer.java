package org.fovea.cli.internal.live;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A {@code fovea serve} on a temporary home and free ports. It ends with this process, however that ends. */
final class DemoServer implements AutoCloseable {
    private static final String READY = "Fovea is ready at ";

    private final Path home;
    private final Process process;

    DemoServer(Path installation, int port, Duration history) throws IOException {
        home = Files.createTempDirectory("fovea-demo");
        Path etc = Files.createDirectory(home.resolve("etc"));
        Files.write(etc.resolve("org.fovea.broker.cfg"), List.of("jms.port = 0", "stomp.port = 0", "mqtt.port = 0"));
        // The short retention keeps the store small, however long the demo is left running.
        Files.write(
                etc.resolve("org.fovea.live.cfg"),
                List.of("retention = 30m", "history = " + history.toSeconds() + "s"));
        ProcessBuilder builder = new ProcessBuilder(
                installation.resolve("bin/fovea").toString(), "serve", "--home", home.toString(), "--port=" + port);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("FOVEA_SERVE_ATTACHED", "true");
        process = builder.redirectError(Redirect.INHERIT).start();
    }

    Path home() {
        return home;
    }

    /** If it ends instead, it has said why on standard error. */
    ServerClient awaitReady() throws IOException {
        BufferedReader output =
                new BufferedReader(new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8));
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.startsWith(READY)) {
                return new ServerClient(
                        process,
                        URI.create(line.substring(READY.length()).strip()),
                        Files.readString(home.resolve("admin.token")).strip());
            }
        }
        throw new IOException("the demo's server did not start");
    }

    /** Nothing in the home is worth a clean stop. */
    @Override
    public synchronized void close() throws IOException {
        process.destroyForcibly().onExit().join();
        if (Files.exists(home)) {
            try (Stream<Path> files = Files.walk(home)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
