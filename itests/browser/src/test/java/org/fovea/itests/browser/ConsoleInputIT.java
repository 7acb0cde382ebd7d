package org.fovea.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The console with awkward names and late answers. */
@Tag("slow")
class ConsoleInputIT {
    @RegisterExtension
    static final Browser BROWSER = new Browser();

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
    void aRefusalThatArrivesAfterANewLoginDoesNotEndIt() {
        BROWSER.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
        BROWSER.open(server.page(""));
        BROWSER.find(".login");
        BROWSER.driver().executeScript("""
                const usual = window.fetch;
                window.fetch = async (...request) => {
                  window.fetch = usual;
                  const answer = await usual(...request);
                  return new Promise((resolve) => window.release = () => resolve(answer));
                };
                """);
        BROWSER.find("[name=password]").sendKeys("a guess", Keys.ENTER);
        BROWSER.driver().executeScript("location.hash = arguments[0]", "token=" + server.adminToken());
        BROWSER.find("nav");

        BROWSER.eventually(() -> BROWSER.driver().executeScript("window.release()"));

        BROWSER.click("nav a", "Situations");
        BROWSER.find(".button", "Mute…");
        assertThat(BROWSER.all(".login")).isEmpty();
    }

    @Test
    void nodesAreMutedByNamesThatHoldSpacesAndCommas() {
        server.send("PUT", "/api/knowledge/shed.csv", "id,type,measurements\n\"north shed, left\",shed,humidity\n");
        BROWSER.open(server.page("#token=" + server.adminToken()));
        BROWSER.click("nav a", "Situations");

        BROWSER.click(".button", "Mute…");
        BROWSER.find("dialog [name=nodes]").sendKeys("north shed, left\n bed2 \n");
        BROWSER.click("dialog [type=submit]");

        BROWSER.find("td", "north shed, left");
        assertThat(server.get("/api/mutes").findValuesAsText("node"))
                .containsExactlyInAnyOrder("node:north shed, left", "node:bed2");
    }
}
