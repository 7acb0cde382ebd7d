package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.web.internal.http.Route;
import org.junit.jupiter.api.Test;

class AccessTest extends Site {
    private static final Set<String> OPEN = Set.of("GET /health", "GET /", "GET /console/{file}", "POST /api/session");
    private static final Set<String> VIEWING = Set.of("POST /api/query", "DELETE /api/session");
    private static final Set<String> PRODUCING =
            Set.of("POST /api/events", "POST /api/watermark", "DELETE /api/sources/{name}");

    @Test
    void everyRouteAdmitsItsRolesAndNoOthers() {
        Client viewer = withRole("viewer");
        Client producer = withRole("producer");
        for (Route route : server.routes()) {
            String name = route.method() + " " + route.path();
            boolean open = OPEN.contains(name);
            boolean forAll = open || route.path().equals("/api/openapi.json");
            boolean viewing = route.method().equals("GET") || open || VIEWING.contains(name);

            assertThat(refusal(stranger, route)).as(name).isEqualTo(open ? 0 : 401);
            assertThat(refusal(stranger.withToken("wrong"), route)).as(name).isEqualTo(open ? 0 : 401);
            assertThat(refusal(viewer, route)).as(name).isEqualTo(viewing ? 0 : 403);
            assertThat(refusal(producer, route)).as(name).isEqualTo(forAll || PRODUCING.contains(name) ? 0 : 403);
            assertThat(refusal(admin, route)).as(name).isZero();
        }
    }

    @Test
    void aRefusalSaysHowToLogIn() {
        Client.Answer answer = stranger.get("/nowhere").is(401);

        assertThat(answer.at("/hint")).contains("admin.token");
        assertThat(answer.response().headers().allValues("WWW-Authenticate"))
                .containsExactly("Bearer realm=\"Fovea\"", "Basic realm=\"Fovea\", charset=\"UTF-8\"");
        for (String header : List.of("Bearer", "Basic ???", "Basic YWRtaW4=", "Digest abc", adminToken())) {
            stranger.with("Authorization", header).get("/metrics").is(401);
        }
        admin.get("/metrics").is(200);
        stranger.withToken(adminToken().toUpperCase(Locale.ROOT))
                .get("/metrics")
                .is(401);
    }

    @Test
    void aRemovedAccountIsRefusedAtOnce() {
        Client viewer = withRole("viewer");
        viewer.get("/api/results").is(200);
        account("remove", "viewer");
        viewer.get("/api/results").is(401);
    }

    @Test
    void aBrowsersLoginWritesOnlyFromOurOwnPages() {
        Client browser = login("me", adminToken());
        String watermark = "{\"time\": 1}";

        browser.post("/api/watermark", watermark).is(200);
        browser.with("Origin", browser.base().toString())
                .post("/api/watermark", watermark)
                .is(200);
        browser.with("Sec-Fetch-Site", "same-origin")
                .post("/api/watermark", watermark)
                .is(200);
        browser.with("Sec-Fetch-Site", "cross-site").get("/api/results").is(200);
        for (Client foreign : List.of(
                browser.with("Origin", "http://127.0.0.1:1"),
                browser.with("Origin", "null"),
                browser.with("Sec-Fetch-Site", "same-site"),
                browser.with("Sec-Fetch-Site", "cross-site"))) {
            assertThat(foreign.post("/api/watermark", watermark).is(403).at("/error"))
                    .isEqualTo("cross-site");
        }
    }

    @Test
    void aWrongPasswordIsRefused() {
        assertThat(login("admin", "admin").get("/api/results").is(401).at("/error"))
                .isEqualTo("bad-login");
    }

    @Test
    void oneAccountsRateCostsTheOthersNothing() {
        configure(Map.of("rate.limit", "1"));
        Client.Answer refused = Stream.generate(() -> admin.get("/api/mutes"))
                .limit(100)
                .filter(answer -> answer.status() != 200)
                .findFirst()
                .orElseThrow();

        assertThat(refused.is(429).header("Retry-After")).isEqualTo("1");
        withRole("viewer").get("/api/mutes").is(200);
    }

    private Client login(String name, String password) {
        byte[] login = (name + ":" + password).getBytes(StandardCharsets.UTF_8);
        return stranger.with("Authorization", "Basic " + Base64.getEncoder().encodeToString(login));
    }

    /** 401 or 403, or 0 if the request got past the gate. */
    private static int refusal(Client client, Route route) {
        String method = route.path().endsWith("/stream") ? "HEAD" : route.method();
        int status = client.send(method, route.path().replaceAll("\\{\\w+}", "1"), BodyPublishers.noBody())
                .status();
        assertThat(status).as(route.path()).isLessThan(500);
        return status == 401 || status == 403 ? status : 0;
    }
}
