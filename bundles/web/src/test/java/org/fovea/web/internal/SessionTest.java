package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.fovea.accounts.internal.HomeAccounts;
import org.junit.jupiter.api.Test;

class SessionTest extends Site {
    @Test
    void aLoginLastsAcrossARestartUntilItsLogout() {
        Client browser = logIn(adminToken());
        services.sessions().set(new HomeAccounts(() -> home));

        assertThat(browser.get("/api/session").is(200).text())
                .isEqualTo("{\"name\":\"admin\",\"roles\":[\"administrator\"],\"session\":true}\n");
        assertThat(browser.delete("/api/session").is(204).header("Set-Cookie")).contains("Max-Age=0");
        browser.get("/api/session").is(401);
    }

    @Test
    void neitherHalfOfASessionIsOfUseAlone() {
        Map<String, String> halves = logIn(adminToken()).headers();

        halves.forEach(
                (header, half) -> stranger.with(header, half).get("/api/mutes").is(401));
    }

    @Test
    void theCookieIsKeptFromScriptsAndOtherSites() {
        assertThat(attempt(stranger, adminToken()).header("Set-Cookie"))
                .matches("fovea-session-\\d+=\\w{32}; Max-Age=604800; HttpOnly; SameSite=Strict");
        assertThat(attempt(stranger.with("Origin", "https://proxy").with("Sec-Fetch-Site", "same-origin"), adminToken())
                        .header("Set-Cookie"))
                .endsWith("; Secure");
    }

    @Test
    void anotherSiteCanNeitherLogInNorWrite() {
        assertThat(attempt(stranger.with("Sec-Fetch-Site", "cross-site"), adminToken())
                        .is(403)
                        .at("/error"))
                .isEqualTo("cross-site");
        logIn(adminToken())
                .with("Origin", "null")
                .post("/api/watermark", "{\"time\": 1}")
                .is(403);
    }

    @Test
    void aSessionHasItsAccountsRolesAndEndsWithItsSecret() {
        Client viewer = logIn(account("add", "guest", "--role", "viewer"));
        viewer.get("/api/mutes").is(200);
        viewer.post("/api/check", "name").is(403);

        account("renew", "guest");
        viewer.get("/api/mutes").is(401);
        attempt(stranger, account("add", "feed", "--role", "producer")).is(403);
    }

    @Test
    void theConsoleIsSparedTheBrowsersOwnPrompt() {
        Client.Answer refused =
                attempt(stranger.with("Fovea-Session", "none"), "a guess").is(401);

        assertThat(refused.at("/message")).isEqualTo("the name or password is wrong");
        assertThat(refused.response().headers().allValues("WWW-Authenticate")).noneMatch(way -> way.contains("Basic"));
        attempt(stranger, "x".repeat(20_000)).is(413);
    }

    @Test
    void thePageComesWithAStrictPolicyAndIsSentOnce() {
        Client.Answer page = stranger.get("/?from=mail").is(200);

        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        stranger.with("If-None-Match", page.header("ETag")).get("/").is(304);
        assertThat(stranger.get("/console/console.js").is(200).header("Content-Type"))
                .startsWith("text/javascript");
        stranger.get("/console/missing.js").is(404);
        stranger.get("/console/page%2Findex.html").is(404);
    }

    private static Client.Answer attempt(Client client, String password) {
        return client.post("/api/session", "{\"password\": \"" + password + "\"}");
    }

    private Client logIn(String password) {
        Client.Answer answer = attempt(stranger, password).is(201);
        return stranger.with("Cookie", answer.header("Set-Cookie").split(";", 2)[0])
                .with("Fovea-Session", answer.at("/key"));
    }
}
