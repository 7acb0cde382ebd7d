package org.fovea.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Drives the console of one server. Each test plays nights of its own, so they may run in any order. */
class ConsoleIT {
    @RegisterExtension
    static final Browser BROWSER = new Browser();

    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private static Greenhouse server;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        server = new Greenhouse(home);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aSharedLinkToAnOldSituationSurvivesTheLoginWhichNeedsOnlyTheKeyboard() throws IOException {
        int patch = server.playWholeNight();
        server.nextNight(48);
        BROWSER.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
        BROWSER.open(server.page("#/live?situation=frost%2F" + patch));

        BROWSER.find("input[name=name]:focus");
        BROWSER.press(Keys.TAB, "a guess", Keys.ENTER);
        BROWSER.find("[role=alert]", "The name or password is wrong.");
        BROWSER.pressWithControl("a");
        BROWSER.press(server.adminToken(), Keys.ENTER);

        BROWSER.find(".details h2", String.valueOf(patch));
        BROWSER.find(".details .chip", "final");
        BROWSER.find(".button", "Back to now");
        BROWSER.click(".button", "Log out");
        BROWSER.find(".login");
        BROWSER.driver().navigate().refresh();
        BROWSER.find(".login");
    }

    @Test
    void aSituationIsFollowedLiveAndAnOutageLosesNothing() throws IOException {
        int patch = server.nextNight(8);
        enter("#/live");
        BROWSER.find(".notice", "No situations yet");

        server.play(0, 6);
        BROWSER.click(".situation-entry", "live");
        BROWSER.find(".details", "bed2");
        setOffline(true);
        long end;
        try {
            BROWSER.find(".banner", "Disconnected");
            BROWSER.find(".button.stalled", "Live");
            end = server.play(6, 16);
        } finally {
            setOffline(false);
        }

        BROWSER.find(".details .chip", "final");
        BROWSER.find(".details", "6 iterations");
        BROWSER.find(".details", "The termination rule at frost.sptl:");
        BROWSER.find(".time-now", LocalTime.ofSecondOfDay(end % 86_400).toString());
        BROWSER.find(".funnel", "96");
        assertThat(BROWSER.texts(".banner, .stalled")).isEmpty();
        assertThat(BROWSER.all(".situation-entry")).hasSize(2);
        BROWSER.eventually(() -> assertThat(BROWSER.driver().getCurrentUrl()).contains("situation=frost%2F" + patch));
    }

    @Test
    void anOperatorSearchesAcknowledgesAndCloses() throws IOException {
        server.playWholeNight();
        int patch = server.nextNight(1);
        server.play(0, 6);
        enter("#/situations");

        BROWSER.find("input[type=search]").sendKeys("LIVE frost bed1");
        BROWSER.eventually(() ->
                assertThat(BROWSER.texts("[aria-label=Situations] tbody a")).containsExactly("frost " + patch));
        BROWSER.click(".button", "Acknowledge");
        BROWSER.find("td", "by admin");
        BROWSER.click("td a", "frost " + patch);
        BROWSER.find(".situation-entry [aria-label=acknowledged]");

        BROWSER.click(".details .button", "Close…");
        BROWSER.find("dialog input:focus");
        BROWSER.press(Keys.ESCAPE);
        BROWSER.find(".details .button:focus", "Close…");
        BROWSER.press(Keys.ENTER);
        BROWSER.find("dialog input:focus");
        BROWSER.press(MARKUP, Keys.ENTER);
        BROWSER.find(".details", "admin closed it: " + MARKUP);
        assertThat(BROWSER.all("img")).isEmpty();
    }

    @Test
    void aNodeShowsItsReadingsAndIsMutedAndUnmuted() throws IOException {
        server.playWholeNight();
        enter("#/live?node=node%3Abed6");
        BROWSER.find(".details [aria-label=Readings]", "temperature");

        BROWSER.click(".details .button", "Mute…");
        BROWSER.find("dialog input[name=note]").sendKeys(MARKUP, Keys.ENTER);
        BROWSER.find(".details .chip", "muted");
        assertThat(server.get("/api/mutes").findValuesAsText("node")).containsExactly("node:bed6");

        BROWSER.click("nav a", "Situations");
        BROWSER.find("td", MARKUP);
        BROWSER.click(".button", "Unmute");
        BROWSER.find(".notice", "No node is muted");
    }

    @Test
    void aTemplateIsCheckedAsItIsTypedThenTriedAndDeployed() throws IOException {
        server.nextNight(8);
        server.play(0, 16);
        enter("#/templates");
        BROWSER.click(".button", "New template");
        BROWSER.find("output", "No mistakes");
        assertThat(inEditor(".cm-line span").stream()
                        .map(token -> token.getCssValue("color"))
                        .distinct())
                .hasSizeGreaterThan(3);

        inEditor(".cm-content").get(0).click();
        BROWSER.pressWithControl(Keys.HOME);
        BROWSER.press("paramter $$x = 1;", Keys.ENTER);
        BROWSER.find(".diagnostics", "line 1");
        assertThat(inEditor(".cm-lintRange-error").get(0).getText()).isEqualTo("paramter");
        BROWSER.driver().navigate().refresh();
        BROWSER.click(".diagnostics button", "line 1");
        BROWSER.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, "e");
        BROWSER.find("textarea").sendKeys("low = -10");
        BROWSER.find("output", "No mistakes");

        BROWSER.click(".button", "Run trial");
        BROWSER.find("output", "Trial on 96 events");
        assertThat(BROWSER.all(".situation-entry")).hasSize(1);
        assertThat(server.get("/api/situations?template=low-reading")).isEmpty();

        BROWSER.click(".button", "Deploy…");
        BROWSER.click("dialog .primary");
        BROWSER.find("[aria-label='On the server']", "active");
        assertThat(server.get("/api/templates/low-reading.sptl/status")
                        .at("/parameters/low")
                        .asText())
                .isEqualTo("-10");

        BROWSER.click("h1 a");
        BROWSER.click("tr:has(a[href$='low-reading.sptl']) .button");
        BROWSER.click("dialog .primary");
        BROWSER.eventually(
                () -> assertThat(BROWSER.texts("[aria-label=Templates] td a")).doesNotContain("low-reading.sptl"));
    }

    @Test
    void aWaitingTemplateSaysWhyHereAndInTheHealth() throws IOException {
        String frost = Files.readString(Greenhouse.STARTER.resolve("frost.sptl"));
        server.send(
                "PUT",
                "/api/templates/damp",
                frost.replace("\"frost\"", "\"damp\"").replace("?temperature", "?humidity"));
        try {
            enter("#/templates");
            BROWSER.find("tr:has(.chip.warning)", "It waits for knowledge");
            BROWSER.click("nav a", "degraded");
            BROWSER.find("tr", "damp is waiting");
            BROWSER.find("tr:has(.chip.good)", "processing");
        } finally {
            server.send("DELETE", "/api/templates/damp", "");
        }
    }

    @Test
    void aViewerQueriesAndReadsButIsOfferedNoChangeAndIsToldWhenTheSessionEnds() throws IOException {
        server.playWholeNight();
        enter(server.addAccount("guest", "viewer"), "#/templates/frost.sptl");
        BROWSER.find("aside", "only an administrator");
        assertThat(BROWSER.texts("main .button")).isEmpty();

        BROWSER.click("nav a", "Query");
        inEditor(".cm-content").get(0).click();
        BROWSER.pressWithControl("a");
        BROWSER.press("?bed a table:sensor BIND('" + MARKUP + "' AS ?text)");
        BROWSER.pressWithControl(Keys.ENTER);
        BROWSER.find("output", "6 rows");
        BROWSER.find("td", MARKUP);
        BROWSER.press(" }}");
        BROWSER.click(".button", "Run");
        BROWSER.find("[role=alert]", "Line 1");

        server.removeAccount("guest");
        BROWSER.click(".button", "Run");
        BROWSER.find(".login", "Your session has ended");
    }

    @Test
    void silentStreamsAndLateAndRejectedEventsAreShown() throws IOException {
        server.nextNight(1);
        long now = server.play(0, 1);
        server.send(
                "POST",
                "/api/events",
                (now + 400) + ",bed1,temperature,9\n5,bed1,temperature,9\n" + now + "," + MARKUP + ",temperature,9");
        server.send("POST", "/api/watermark", "{\"time\": " + (now + 401) + "}");
        enter("#/streams");

        BROWSER.eventually(() -> assertThat(BROWSER.texts("[aria-label='Silent streams'] td a"))
                .containsExactly("bed2", "bed3", "bed4", "bed5", "bed6"));
        BROWSER.find("tr:has(.chip.warning)", "late");
        BROWSER.find("tr:has(.chip.bad)", MARKUP);
        BROWSER.find("tr", "http/admin");
        assertThat(BROWSER.all("img")).isEmpty();
    }

    @Test
    void noPageOverflowsANarrowWindow() throws IOException {
        server.playWholeNight();
        BROWSER.resize(380, 720);
        enter("#/health");
        Map.of(
                        "live", ".situation-entry",
                        "situations", "td a",
                        "templates", "td a",
                        "templates/frost.sptl", ".workbench",
                        "query", ".query-editor",
                        "streams", ".figure-row",
                        "health", "td .chip")
                .forEach((page, content) -> {
                    BROWSER.open(server.page("#/" + page));
                    BROWSER.find(content);
                    assertThat((List<?>) BROWSER.driver().executeScript("""
                                    return [...document.querySelectorAll('html, main, .fill, .sheet, .table-scroll')]
                                        .filter(box => box.scrollWidth > box.clientWidth).map(box => box.className)"""))
                            .as(page)
                            .isEmpty();
                });
    }

    @Test
    void thePolicyKeepsTextFromBecomingMarkup() {
        enter("#/health");

        assertThat(BROWSER.driver()
                        .executeScript(
                                "try { document.body.innerHTML = arguments[0]; } catch (refusal) { return refusal.name; }",
                                MARKUP))
                .isEqualTo("TypeError");
        assertThat(BROWSER.errors()).allMatch(error -> error.contains("Trusted"));
    }

    private static void enter(String fragment) {
        enter(server.adminToken(), fragment);
    }

    private static void enter(String token, String fragment) {
        server.enter(BROWSER, token, fragment);
    }

    private static List<WebElement> inEditor(String selector) {
        return BROWSER.await(() -> {
            List<WebElement> found = BROWSER.find(".editor").getShadowRoot().findElements(By.cssSelector(selector));
            assertThat(found).as(selector).isNotEmpty();
            return found;
        });
    }

    private static void setOffline(boolean offline) {
        BROWSER.driver().executeCdpCommand("Network.enable", Map.of());
        BROWSER.driver()
                .executeCdpCommand(
                        "Network.emulateNetworkConditions",
                        Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
    }
}
