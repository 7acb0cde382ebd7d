package org.fovea.itests.browser;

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
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A real {@code fovea serve} that watches the six sensors of {@code fovea init}. Its time only moves on. */
final class Greenhouse implements AutoCloseable {
    static final Path STARTER = Fovea.ROOT.resolve("bundles/cli/src/main/resources/starter");

    private static final int HOUR = 3600;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path home;
    private final Program server;
    private final URI address;
    private final String token;
    private long night = 1_700_000_000 / HOUR * HOUR;

    Greenhouse(Path home) throws IOException {
        this.home = home;
        Files.write(
                Files.createDirectories(home.resolve("etc")).resolve("org.fovea.broker.cfg"),
                List.of("jms.port = 0", "stomp.port = 0", "mqtt.port = 0"));
        server = new Program("serve", "--home", home.toString(), "--port", "0");
        address = URI.create(server.awaitLine("Fovea is ready at "));
        token = Files.readString(home.resolve("admin.token")).strip();
        send("PUT", "/api/knowledge/nodes.csv", Files.readString(STARTER.resolve("nodes.csv")));
        send("PUT", "/api/templates/frost.sptl", Files.readString(STARTER.resolve("frost.sptl")));
    }

    URI page(String fragment) {
        return address.resolve("/" + fragment);
    }

    String adminToken() {
        return token;
    }

    /** Returns its token. */
    String addViewer(String name) {
        Matcher printed = Pattern.compile("[0-9a-f]{64}")
                .matcher(Fovea.fovea(0, "account", "add", name, "--role", "viewer", "--home", home));
        assertThat(printed.find()).isTrue();
        return printed.group();
    }

    void removeAccount(String name) {
        Fovea.fovea(0, "account", "remove", name, "--home", home);
    }

    /**
     * Begins a new night, some hours after the last. In minute 1 a false alarm starts, and in minute 3 a patch of cold
     * air that is gone by minute 16. Returns the number that the patch will get.
     */
    int nextNight(int hours) {
        night += (long) hours * HOUR;
        send("POST", "/api/watermark", "{\"time\": " + night + "}");
        return get("/api/situations?template=frost&limit=1").at("/0/situation").asInt() + 2;
    }

    /** Sends some minutes of this night, and has their work done. Returns the time that the server has reached. */
    long play(int from, int to) throws IOException {
        List<String> rows = Files.readAllLines(STARTER.resolve("events.csv"));
        StringBuilder events = new StringBuilder();
        for (int minute = from; minute < to; minute++) {
            String[] cells = rows.get(minute + 1).split(",", -1);
            for (int bed = 1; bed < cells.length; bed++) {
                events.append(night + 60L * minute).append(",bed" + bed + ",temperature," + cells[bed] + "\n");
            }
        }
        send("POST", "/api/events", events.toString());
        send("POST", "/api/watermark", "{\"time\": " + (night + 60L * to) + "}");
        return night + 60L * to;
    }

    /** Returns the number of the patch of cold air. */
    int playWholeNight() throws IOException {
        int patch = nextNight(1);
        play(0, 16);
        return patch;
    }

    JsonNode get(String path) {
        try {
            return new ObjectMapper().readTree(send("GET", path, ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String send(String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(address.resolve(path))
                .header("Authorization", "Bearer " + token)
                .method(method, BodyPublishers.ofString(body))
                .build();
        HttpResponse<String> answer =
                http.sendAsync(request, BodyHandlers.ofString()).join();
        assertThat(answer.statusCode()).as(answer.body()).isLessThan(300);
        return answer.body();
    }

    @Override
    public void close() {
        server.close();
    }
}
