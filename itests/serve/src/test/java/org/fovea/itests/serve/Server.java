package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A real {@code fovea serve} on a temporary home and free ports. The ports change with each start. Closing kills it
 * and removes the home.
 */
final class Server implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static Server shared;

    private final Path folder = Files.createTempDirectory("fovea-server");
    private final Path output = folder.resolve("output");
    private Path installation = Fovea.DISTRIBUTION;
    private String javaOptions = "";
    private Process process;

    /** Not started yet, and without a home. */
    Server() throws IOException {}

    /** One running server for all tests that leave it running, and that mind only their own templates and nodes. */
    static synchronized Server shared() throws Exception {
        if (shared == null) {
            Server server = new Server();
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            shared = server.start();
        }
        return shared;
    }

    Path home() {
        return folder.resolve("a 100% home");
    }

    /** Writes {@code etc/PID.cfg}, before a start or while it runs. */
    Server configure(String pid, String... lines) throws IOException {
        Path draft = Files.write(folder.resolve("draft"), List.of(lines));
        Path file = Files.createDirectories(home().resolve("etc")).resolve(pid + ".cfg");
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        return this;
    }

    Server from(Path otherInstallation) {
        installation = otherInstallation;
        return this;
    }

    Server withJavaOptions(String options) {
        javaOptions = options;
        return this;
    }

    /** Returns once it has said that it is ready, and {@code /health} agrees. */
    Server start() throws Exception {
        launch();
        await(
                "it is ready",
                () -> output().contains("Fovea is ready") && get("/health").statusCode() == 200);
        return this;
    }

    /** Returns at once. */
    Server launch() throws IOException {
        if (Files.notExists(home().resolve("etc/org.fovea.broker.cfg"))) {
            configure("org.fovea.broker", "jms.port = 0", "stomp.port = 0", "mqtt.port = 0");
        }
        ProcessBuilder builder = Fovea.command(installation, "serve", "--home", home(), "--port", 0);
        builder.environment().merge("FOVEA_JAVA_OPTS", javaOptions, (ours, more) -> ours + " " + more);
        process = builder.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        return this;
    }

    /** Fails at once if the server ends meanwhile. */
    void await(String what, Callable<Boolean> condition) throws Exception {
        try {
            Await.until(what, () -> {
                assertThat(process.isAlive()).as("the server is still running").isTrue();
                return condition.call();
            });
        } catch (AssertionError e) {
            throw new AssertionError(e.getMessage() + "\nThe server printed:\n" + output(), e);
        }
    }

    /** kill -9. */
    Server kill() {
        process.destroyForcibly().onExit().join();
        return this;
    }

    /** Sends SIGTERM, and returns the exit status. */
    int stop() throws InterruptedException {
        process.destroy();
        assertThat(process.waitFor(Await.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("the server ends")
                .isTrue();
        return process.exitValue();
    }

    /** Kills it, and starts it again on the same home. */
    Server restart() throws Exception {
        return kill().start();
    }

    ProcessHandle process() {
        return process.toHandle();
    }

    /** Standard output and error since the last start. */
    String output() throws IOException {
        return Files.readString(output);
    }

    String log() throws IOException {
        return Files.readString(home().resolve("log/karaf.log"));
    }

    String token() throws IOException {
        return Files.readString(home().resolve("admin.token")).strip();
    }

    /** Waits until it listens for {@code http}, {@code jms}, {@code mqtt}, {@code stomp} or {@code shell}. */
    URI endpoint(String protocol) throws Exception {
        List<URI> found = new ArrayList<>();
        await("it listens for " + protocol, () -> {
            try {
                JsonNode address = JSON.readTree(Files.readString(home().resolve("endpoints.json")))
                        .at("/endpoints/" + protocol);
                return address.isTextual() && found.add(URI.create(address.asText()));
            } catch (NoSuchFileException notYet) {
                return false;
            }
        });
        return found.get(0);
    }

    /** With the administrator's token. */
    HttpRequest.Builder request(String path) throws Exception {
        return HttpRequest.newBuilder(endpoint("http").resolve(path))
                .timeout(Await.PATIENCE)
                .header("Authorization", "Bearer " + token());
    }

    HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return HTTP.send(request.build(), BodyHandlers.ofString());
    }

    HttpResponse<String> get(String path) throws Exception {
        return send(request(path));
    }

    HttpResponse<String> put(String path, String type, String body) throws Exception {
        return send(request(path).header("Content-Type", type).PUT(BodyPublishers.ofString(body)));
    }

    HttpResponse<String> post(String path, String type, String body) throws Exception {
        return send(request(path).header("Content-Type", type).POST(BodyPublishers.ofString(body)));
    }

    /** The body, unless the request failed. */
    static String ok(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 299);
        return response.body();
    }

    /** Runs a line in the Karaf shell, which must succeed, and returns what it printed. */
    String shell(String line) throws IOException, InterruptedException {
        return Fovea.fovea("shell", "--home", home(), line).expect(0).out();
    }

    @Override
    public void close() {
        if (process != null) {
            kill();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
