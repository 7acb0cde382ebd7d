package org.fovea.desk.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.fovea.desk.internal.actions.Inboxes;
import org.fovea.desk.internal.actions.Retry;
import org.fovea.desk.internal.data.Json;
import org.fovea.live.internal.Rig;
import org.fovea.web.internal.Client;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ActionsTest extends Office {
    private final List<Received> received = new CopyOnWriteArrayList<>();
    private final Queue<Integer> statuses = new ConcurrentLinkedQueue<>();
    private HttpServer receiver;

    private record Received(String path, String id, String login, String text) {}

    @BeforeEach
    void listen() throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            received.add(new Received(
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders().getFirst("Webhook-Id"),
                    exchange.getRequestHeaders().getFirst("Authorization"),
                    Json.read(body).object("values").text("text")));
            exchange.sendResponseHeaders(Objects.requireNonNullElse(statuses.poll(), 204), -1);
            exchange.close();
        });
        receiver.start();
        setUpPager();
    }

    @AfterEach
    void hangUp() {
        receiver.stop(0);
    }

    @Test
    void aWebhookGetsEachActionInOrderAndAgainUntilItTakesIt() {
        Client olga = operator("olga");
        String rule = create(olga, draft("slow-job", calling("pager")));
        statuses.addAll(List.of(503, 307, 200, 400));
        List.of("a\r\nX: y", "b", "c").forEach(host -> job(host, "UPDATE", 3));
        Rig.await(() -> olga.get(rule + "/firings").at("/0/status").equals("delivered"));

        assertThat(received)
                .extracting(Received::text)
                .containsExactly("a\r\nX: y", "a\r\nX: y", "a\r\nX: y", "b", "c");
        assertThat(received.stream().distinct())
                .hasSize(3)
                .allSatisfy(post -> assertThat(post.path() + post.login()).isEqualTo("/hook?key=s3cretBearer s3cret"));
        JsonNode firings = olga.get(rule + "/firings").json();
        assertThat(column(firings, "/status")).containsExactly("delivered", "dropped", "delivered");
        assertThat(firings.at("/1/error").asText()).isEqualTo("the receiver answered 400");
        assertThat(as("admin").get("/api/desk/channels").text())
                .contains("pager")
                .doesNotContain("s3cret", "127.0");
    }

    @Test
    void aFailureIsShownAndItsQueueAndPauseOutliveARestart() {
        backoff = new Retry.Backoff(Duration.ofHours(1), Duration.ofHours(1));
        restart();
        setUpPager();
        String rule = create(operator("olga"), draft("slow-job", calling("pager")));
        statuses.add(500);
        job("a", "UPDATE", 3);
        job("b", "UPDATE", 3);
        Rig.await(() -> !desk.actions().check().isEmpty());

        restart();

        assertThat(desk.actions().check())
                .extracting(HealthCheck.Finding::message)
                .containsExactly("actions wait, after try 1: the receiver answered 500");
        assertThat(as("olga").get(rule).at("/failing")).isEqualTo("pager: the receiver answered 500");
        setUpPager();
        Rig.await(() -> as("olga").get(rule + "/firings").at("/0/status").equals("delivered"));
        assertThat(received).extracting(Received::text).containsExactly("a", "a", "b");
        assertThat(desk.actions().check()).isEmpty();
    }

    @Test
    void aSilentReceiverHoldsUpNoOtherChannelAndItsQueueCanBeGivenUp() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            channels.configure(
                    "slow",
                    Map.of("kind", "webhook", "url", "http://127.0.0.1:" + silent.getLocalPort(), "timeout", "1h"));
            Client olga = operator("olga");
            String log = "{'action': 'log', 'inputs': {'message': {'output': 'host'}}}";
            String rule = create(olga, draft("slow-job", calling("slow"), calling("pager"), log));
            job("a", "UPDATE", 3);
            job("b", "UPDATE", 3);
            Rig.await(() -> column(olga.get(rule + "/firings").json(), "/status")
                    .equals(List.of("delivered", "delivered", "waiting", "delivered", "delivered", "waiting")));

            as("admin").delete("/api/desk/channels/slow/next?all=true").is(204);
            assertThat(olga.get(rule).at("/failing")).isEqualTo("slow: admin gave it up");
        }
    }

    @Test
    void aChannelServesOnlyItsOwnApplicationsAndFaultySettingsAreNamed() {
        Client olga = operator("olga");
        String rule = create(olga, draft("slow-job", calling("pager")));
        channels.configure("pager", Map.of("kind", "webhook", "url", url(), "applications", "other"));
        channels.configure("typo", Map.of("kind", "webhook", "url", url(), "secrte", "x"));
        job("a", "UPDATE", 3);
        Rig.await(() -> olga.get(rule).at("/failing").equals("pager: the channel is not open to this application"));

        assertThat(received).isEmpty();
        olga.post(RULES, draft("slow-job", calling("pager"))).is(400);
        assertThat(desk.actions().check())
                .extracting(HealthCheck.Finding::message)
                .containsExactly("nothing is sent: there is no setting secrte; did you mean secret?");
    }

    @Test
    void anInboxTakesEachLineOnceAndKeepsTheNewestWithTheirMarks() throws Exception {
        Client olga = operator("olga");
        create(olga, draft("slow-job", "{'action': 'notify'}"));
        job("db1", "UPDATE", 3);
        String line = rig.lines(Log.RESPONSES).get(0);
        List<OutputStore.Entry> many = LongStream.rangeClosed(101, 105 + Inboxes.KEPT)
                .mapToObj(number -> new OutputStore.Entry(number, Log.RESPONSES, "", "jobs", line))
                .toList();
        desk.actions().sink().deliver(many);

        assertThat(olga.post("/api/desk/inbox/read", json("{'upTo': 1102, 'numbers': [1105]}"))
                        .at("/unread"))
                .isEqualTo("2");
        desk.actions().sink().deliver(many);
        assertThat(column(olga.get("/api/desk/inbox?limit=4").json().get("entries"), "/read"))
                .containsExactly("true", "false", "false", "true");
        assertThat(column(olga.get("/api/desk/inbox?before=108").json().get("entries"), "/number"))
                .containsExactly("107", "106");
    }

    @Test
    void aRuleChoosesAmongTheChannelsThatAreSetUp() {
        JsonNode action = operator("olga")
                .get(JOBS + "/spaces/runtime")
                .json()
                .get("actions")
                .valueStream()
                .filter(block -> block.get("id").asText().equals("call-webhook"))
                .findFirst()
                .orElseThrow();

        assertThat(column(action.at("/inputs/0/validator/oneOf"), "")).containsExactly("pager");
    }

    @Test
    void theFiringsOfARuleGoWithItOrItsApplication() {
        Client olga = operator("olga");
        String rule = create(olga, draft("slow-job", "{'action': 'notify'}"));
        job("db1", "UPDATE", 55);
        olga.delete(rule).is(204);

        desk.sweeper().sweep();
        assertThat(desk.actions().firings("jobs", "rule-1", 9)).isEmpty();
        assertThat(desk.actions().firings("jobs", "very-slow", 9)).hasSize(1);

        rig.programs().remove("jobs", "admin");
        desk.sweeper().sweep();
        assertThat(desk.actions().firings("jobs", "very-slow", 9)).isEmpty();
    }

    private void setUpPager() {
        channels.configure("pager", Map.of("kind", "webhook", "url", url(), "header.Authorization", "Bearer s3cret"));
    }

    private String url() {
        return "http://127.0.0.1:" + receiver.getAddress().getPort() + "/hook?key=s3cret";
    }

    private static String calling(String channel) {
        return "{'action': 'call-webhook', 'inputs': {'channel': {'constant': '" + channel
                + "'}, 'message': {'output': 'host'}}}";
    }
}
