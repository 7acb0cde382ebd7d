package org.fovea.cli.internal.live;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import org.fovea.api.model.Times;

/** The administrator of a server, over HTTP. */
final class ServerClient {
    private static final String STOPPED = "the demo's server has stopped";
    private static final Duration RETRY = Duration.ofSeconds(1);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Process server;
    private final URI address;
    private final String token;

    ServerClient(Process server, URI address, String token) {
        this.server = server;
        this.address = address;
        this.token = token;
    }

    /** A browser keeps the fragment to itself, and the console swaps it for a session. */
    String consoleLink() {
        return address + "/#token=" + token;
    }

    /** The kind is {@code knowledge} or {@code templates}. */
    void deploy(String kind, Path file, Map<String, String> parameters) throws IOException, InterruptedException {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        parameters.forEach((name, value) -> query.add(encode(name) + "=" + encode(value)));
        send("PUT", kind + "/" + encode(file.getFileName().toString()) + query, Files.readAllBytes(file));
    }

    /** Returns once the work before the time is done. */
    void feed(byte[] events, long until) throws IOException, InterruptedException {
        if (events.length > 0) {
            send("POST", "events?source=simulation", events);
        }
        send("POST", "watermark", ("{\"time\": " + Times.format(until) + "}").getBytes(StandardCharsets.UTF_8));
    }

    /** Lets some time pass, unless the server ends first. */
    void rest(Duration time) throws IOException, InterruptedException {
        if (server.waitFor(time.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new IOException(STOPPED);
        }
    }

    private void send(String method, String path, byte[] body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address.resolve("/api/" + path))
                .header("Authorization", "Bearer " + token)
                .method(method, BodyPublishers.ofByteArray(body))
                .build();
        HttpResponse<String> answer = ask(request);
        while (answer.headers().firstValue("Retry-After").isPresent()) {
            rest(RETRY);
            answer = ask(request);
        }
        if (answer.statusCode() >= 300) {
            throw new IOException("the demo's server refused " + method + " /api/" + path + ": " + answer.body());
        }
    }

    private HttpResponse<String> ask(HttpRequest request) throws IOException, InterruptedException {
        try {
            return http.send(request, BodyHandlers.ofString());
        } catch (IOException e) {
            throw new IOException(STOPPED, e);
        }
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
