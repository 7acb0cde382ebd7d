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

/** A real {@code fovea serve}. */
class Server implements AutoCloseable {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path home;
    private final Program server;
    private final URI address;
    private final String token;

    Server(Path home) throws IOException {
        this.home = home;
        Files.write(
                Files.createDirectories(home.resolve("etc")).resolve("org.fovea.broker.cfg"),
                List.of("jms.port = 0", "stomp.port = 0", "mqtt.port = 0"));
        server = new Program("serve", "--home", home.toString(), "--port", "0");
        address = URI.create(server.awaitLine("Fovea is ready at "));
        token = Files.readString(home.resolve("admin.token")).strip();
    }

    URI page(String fragment) {
        return address.resolve("/" + fragment);
    }

    /** Logs in, and opens a page. */
    void enter(Browser browser, String secret, String fragment) {
        browser.open(page("#token=" + secret));
        browser.find("nav");
        browser.open(page(fragment));
    }

    String adminToken() {
        return token;
    }

    /** Returns its token. */
    String addAccount(String name, String role) {
        Matcher printed = Pattern.compile("[0-9a-f]{64}")
                .matcher(Fovea.fovea(0, "account", "add", name, "--role", role, "--home", home));
        assertThat(printed.find()).isTrue();
        return printed.group();
    }

    void removeAccount(String name) {
        Fovea.fovea(0, "account", "remove", name, "--home", home);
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
