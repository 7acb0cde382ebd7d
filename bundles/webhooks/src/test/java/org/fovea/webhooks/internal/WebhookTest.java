package org.fovea.webhooks.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.fovea.api.live.OutputStore.Entry;
import org.fovea.api.results.Log;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebhookTest {
    private static final Clock CLOCK = Clock.fixed(Instant.ofEpochSecond(1_614_265_330), ZoneOffset.UTC);

    private final List<Received> received = new CopyOnWriteArrayList<>();
    private final Queue<Integer> statuses = new ConcurrentLinkedQueue<>();
    private final Map<String, Object> settings = new HashMap<>();
    private HttpServer receiver;

    private record Received(String path, Headers headers, String body) {}

    @BeforeEach
    void listen() throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            received.add(new Received(exchange.getRequestURI().toString(), exchange.getRequestHeaders(), body));
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(Objects.requireNonNullElse(statuses.poll(), 204), -1);
            exchange.close();
        });
        receiver.start();
        settings.put("url", "http://127.0.0.1:" + receiver.getAddress().getPort() + "/hook?key=1");
    }

    @AfterEach
    void stop() {
        receiver.stop(0);
    }

    @Test
    void postsEachLineAsItIs() throws Exception {
        settings.put("header.Authorization", "Bearer abc");
        try (Webhook webhook = webhook()) {
            webhook.deliver(List.of(entry(1), new Entry(2, Log.RESULTS, "Böe 2/1/1", "Böe 2", "{\"a\":\"ö\"}")));
        }

        assertThat(received).extracting(Received::body).containsExactly("{\"n\":1}", "{\"a\":\"ö\"}");
        assertThat(received.get(1).path()).isEqualTo("/hook?key=1");
        Headers headers = received.get(1).headers();
        assertThat(Stream.of(
                                "Content-Type",
                                "Authorization",
                                "Webhook-Id",
                                "Fovea-Log",
                                "Fovea-Version",
                                "Webhook-Signature")
                        .map(headers::getFirst))
                .containsExactly("application/json", "Bearer abc", "B%C3%B6e%202/1/1", "results", "1", null);
    }

    @Test
    void signsAsTheExampleOfStandardWebhooksDoes() throws Exception {
        settings.put("secret", "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw");
        try (Webhook webhook = webhook()) {
            webhook.deliver(
                    List.of(new Entry(1, Log.RESULTS, "msg_p5jXN8AQM9LWM0D4loKWxJek", "t", "{\"test\": 2432232314}")));
        }

        assertThat(received.get(0).headers().getFirst("Webhook-Timestamp")).isEqualTo("1614265330");
        assertThat(received.get(0).headers().getFirst("Webhook-Signature"))
                .isEqualTo("v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }

    @Test
    void aRetryGoesOnWhereTheFailureWas() throws Exception {
        statuses.addAll(List.of(200, 500));
        List<Entry> entries = List.of(entry(1), entry(2), entry(3));
        try (Webhook webhook = webhook()) {
            assertThatThrownBy(() -> webhook.deliver(entries)).hasMessage("the receiver answered 500");
            webhook.deliver(entries);
        }

        assertThat(received)
                .extracting(Received::body)
                .containsExactly("{\"n\":1}", "{\"n\":2}", "{\"n\":2}", "{\"n\":3}");
    }

    @Test
    void aRedirectIsAFailure() {
        statuses.add(307);
        try (Webhook webhook = webhook()) {
            assertThatThrownBy(() -> webhook.deliver(List.of(entry(1))))
                    .hasMessage("the receiver answered 307; redirects are not followed, so set url to the new address");
        }
        assertThat(received).hasSize(1);
    }

    @Test
    void aSilentReceiverTimesOut() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            settings.putAll(Map.of("url", "http://127.0.0.1:" + silent.getLocalPort(), "timeout", "100ms"));
            try (Webhook webhook = webhook()) {
                assertThatThrownBy(() -> webhook.deliver(List.of(entry(1))))
                        .isInstanceOf(IOException.class)
                        .hasMessage("the receiver did not answer within 0.1 s");
            }
        }
    }

    @Test
    void isNamedAfterItsSettingElseItsFileElseItsUrl() {
        assertThat(WebhookSettings.nameOf(settings)).matches("[0-9a-f]{8}");
        settings.put("service.pid", "org.fovea.webhooks~pager");
        assertThat(WebhookSettings.nameOf(settings)).isEqualTo("pager");
        settings.putAll(Map.of("name", "desk", "logs", "Indications, results", "felix.fileinstall.filename", "file"));
        assertThat(WebhookSettings.nameOf(settings)).isEqualTo("desk");
        assertThat(WebhookSettings.of(settings).logs()).containsExactly(Log.RESULTS, Log.INDICATIONS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            url | '' | url must be an address such as https://HOST/PATH
            url | ftp://127.0.0.1/a | url must be an address such as https://HOST/PATH
            url | http://a b | url must be an address such as https://HOST/PATH
            url | http://me:secret@127.0.0.1/ | url must hold no login; set header.Authorization
            logs | result | logs must list results, indications, registrations or releases, not "result"
            timeout | 10 | timeout must be written like 30s, and at least 1ms, not "10"
            secret | whsec_? | secret must go on in Base64 after whsec_
            secrte | abc | there is no setting secrte; did you mean secret?
            header.Host | abc | header.Host is not a header that can be set
            """)
    void aBadSettingIsNamedButNoSecretIsQuoted(String key, String value, String message) {
        settings.put(key, value);
        assertThatThrownBy(() -> WebhookSettings.of(settings)).hasMessage(message);
    }

    private Webhook webhook() {
        return new Webhook("test", WebhookSettings.of(settings), CLOCK);
    }

    private static Entry entry(int number) {
        return new Entry(number, Log.RESULTS, "t/1/" + number, "t", "{\"n\":" + number + "}");
    }
}
