package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Someone who talks to a server, always with the same headers. */
public record Client(HttpClient http, URI base, Map<String, String> headers) {
    public static final ObjectMapper JSON = new ObjectMapper();

    private static final HttpClient PLAIN =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    Client(URI base) {
        this(PLAIN, base, Map.of());
    }

    public record Answer(HttpResponse<String> response) {
        public int status() {
            return response.statusCode();
        }

        public String text() {
            return response.body();
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }

        public JsonNode json() {
            try {
                return JSON.readTree(text());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** The value at a JSON pointer. */
        public String at(String pointer) {
            return json().at(pointer).asText();
        }

        public Answer is(int status) {
            assertThat(status()).as("%s: %s", response.request(), text()).isEqualTo(status);
            return this;
        }

        Optional<String> next() {
            return Optional.ofNullable(header("Link")).map(link -> link.replaceFirst("^<(.*)>; rel=\"next\"$", "$1"));
        }
    }

    Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(http, base, more);
    }

    public Client withToken(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Answer get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    public Answer delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    public Answer put(String path, String body) {
        return send("PUT", path, BodyPublishers.ofString(body));
    }

    public Answer post(String path, String body) {
        return send("POST", path, BodyPublishers.ofString(body));
    }

    public Answer send(String method, String path, BodyPublisher body) {
        return new Answer(http.sendAsync(request(method, path, body), BodyHandlers.ofString())
                .join());
    }

    /** Returns once the headers are there. Closing the stream hangs up. */
    Stream<String> lines(String path) {
        HttpResponse<Stream<String>> response = http.sendAsync(
                        request("GET", path, BodyPublishers.noBody()), BodyHandlers.ofLines())
                .join();
        assertThat(response.headers().firstValue("Content-Type")).contains("text/event-stream");
        return response.body();
    }

    private HttpRequest request(String method, String path, BodyPublisher body) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(base.resolve(path)).method(method, body).timeout(Duration.ofSeconds(60));
        headers.forEach(request::header);
        return request.build();
    }
}
