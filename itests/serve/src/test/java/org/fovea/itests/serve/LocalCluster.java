package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real {@code fovea cluster up}. Closing kills that process, and expects every node to follow it. */
final class LocalCluster implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Path home;
    private final Path output;
    private final Process process;
    private final Set<ProcessHandle> seen = new HashSet<>();

    LocalCluster(Path folder, Object... options) throws Exception {
        home = folder.resolve("a cluster");
        output = folder.resolve("printed");
        Files.write(
                Files.createDirectories(home.resolve("etc")).resolve("org.fovea.broker.cfg"),
                List.of("jms.port = 0", "stomp.port = 0", "mqtt.port = 0"));
        Object[] arguments = Stream.concat(Stream.of("cluster", "up", "--home", home, "--port", 0), Stream.of(options))
                .toArray();
        process = Fovea.command(Fovea.DISTRIBUTION, arguments)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    LocalCluster ready() throws Exception {
        Await.until("the cluster is ready", () -> {
            assertThat(process.isAlive()).as(Files.readString(output)).isTrue();
            return Files.readString(output).contains("Fovea is ready");
        });
        process.descendants().forEach(seen::add);
        return this;
    }

    Path home() {
        return home;
    }

    String command(Object... words) throws Exception {
        return Fovea.fovea(
                        Stream.concat(Stream.concat(Stream.of("cluster"), Stream.of(words)), Stream.of("--home", home))
                                .toArray())
                .expect(0)
                .out();
    }

    /** Each node's name, process id, state, address and roles, by name. */
    Map<String, List<String>> nodes() throws Exception {
        return command("status")
                .lines()
                .skip(1)
                .map(line -> List.of(line.split(" +")))
                .collect(Collectors.toMap(row -> row.get(0), row -> row));
    }

    /** kill -9. */
    void kill(String node) throws Exception {
        ProcessHandle victim =
                ProcessHandle.of(Long.parseLong(nodes().get(node).get(1))).orElseThrow();
        assertThat(process.children()).contains(victim);
        victim.destroyForcibly();
    }

    /** Repeats the request, as a producer does, until it succeeds. */
    String send(String address, String method, String path, String type, String body, String key) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(Await.PATIENCE)
                .header(
                        "Authorization",
                        "Bearer "
                                + Files.readString(home.resolve("admin.token")).strip())
                .header("Content-Type", type)
                .header("Idempotency-Key", key)
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        List<HttpResponse<String>> answers = new ArrayList<>();
        Await.until(path + " is answered", () -> {
            try {
                HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
                return response.statusCode() != 503 && answers.add(response);
            } catch (IOException away) {
                return false;
            }
        });
        return Server.ok(answers.get(0));
    }

    void down() throws Exception {
        process.descendants().forEach(seen::add);
        command("down");
        assertThat(process.waitFor()).as(Files.readString(output)).isZero();
        assertThat(seen).noneMatch(ProcessHandle::isAlive);
    }

    @Override
    public void close() {
        process.descendants().forEach(seen::add);
        process.destroyForcibly();
        try {
            // An orphan that has ended counts as alive until it is reaped, but has no command any more.
            assertThatCode(() -> Await.until(
                            "no node is left",
                            () -> seen.stream()
                                    .noneMatch(node -> node.isAlive()
                                            && node.info().command().isPresent())))
                    .doesNotThrowAnyException();
        } finally {
            seen.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
