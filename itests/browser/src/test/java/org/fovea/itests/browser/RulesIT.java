package org.fovea.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The console's pages for rules, on a server that tracks a cloud. Each test has an application and accounts of its own. */
class RulesIT {
    @RegisterExtension
    static final Browser BROWSER = new Browser();

    private static final Path CASE = Fovea.ROOT.resolve("itests/cases/1-single-cloud");
    private static final long THIRD_INTERIM_RESULT = 1_438_294_800;
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private static Server server;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        server = new Server(home);
        server.send("PUT", "/api/knowledge/field.ttl", Files.readString(CASE.resolve("knowledge.ttl")));
        server.send("PUT", "/api/templates/cloud-tracking.sptl", shipped("cloud-tracking.sptl"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void anOperatorBuildsRulesOnTheRunningServerAndSeesThemFire() throws IOException {
        deploy("fired");
        enter(account("olga", "operator", "fired"), "#/rules");
        BROWSER.eventually(() -> assertThat(BROWSER.texts("nav a")).containsExactly("Rules", "Inbox"));

        build("Two " + MARKUP, "A cloud shades panels", "2");
        BROWSER.find(".rule-detail .clauses", "a cloud shades at least 2 panels");
        BROWSER.find(".rule-detail .clauses", "then notify me");
        build("With silence", "with a silence interval", "2");
        BROWSER.find(".rule-detail .clauses", "at most once in 15m");
        build("Three", "A cloud shades panels", "3");
        playUntil(THIRD_INTERIM_RESULT);

        BROWSER.eventually(() -> assertThat(BROWSER.texts(".rule-name .link, .fired"))
                .containsExactly("Cloud over the plant", "3", "Three", "0", "Two " + MARKUP, "3", "With silence", "1"));
        assertThat(BROWSER.texts(".read-only .rule-name .link")).containsExactly("Cloud over the plant");
        BROWSER.click(".switch button", "Trial");
        BROWSER.click(".button", "Try it");
        BROWSER.find(".trial-verdict", "This would not have fired");

        BROWSER.click(".button", "Edit");
        fill("number of panels", "1");
        BROWSER.click(".button", "Next");
        BROWSER.click(".trial option", "The last 7 days");
        BROWSER.click(".button", "Try it");
        BROWSER.find(".trial-verdict", "This would have fired 3 times in the last 7 days on record.");
        BROWSER.click(".button", "Save and activate");
        BROWSER.click(".switch button", "History");
        BROWSER.click(".history .button", "Restore");
        BROWSER.click("dialog .primary");
        BROWSER.find(".history", "Version 3");
        BROWSER.find(".rule-detail .clauses", "at least 3 panels");

        BROWSER.click("nav a", "Inbox");
        BROWSER.eventually(() -> assertThat(BROWSER.texts(".message.unread"))
                .hasSize(7)
                .allMatch(message -> message.contains("Cloud 1 shades 2 panels"))
                .filteredOn(message -> message.contains(MARKUP))
                .hasSize(3));
        BROWSER.click(".button", "Mark all as read");
        BROWSER.find("output", "Nothing unread");
    }

    @Test
    void aManagerNarrowsAPatternAndTheOperatorRepairsTheRuleThatThisStops() throws IOException {
        deploy("repaired");
        String operator = account("otto", "operator", "repaired");
        enter(operator, "#/rules");
        BROWSER.click(".button", "From a template");
        BROWSER.click(".choices button", "Tell me about clouds");
        fill("number of panels", "40");
        save("Large cloud");
        BROWSER.find(".rule-detail .chip", "template");

        enter(account("mara", "manager", "repaired"), "#/studio");
        BROWSER.click(".choices a", "Clouds");
        BROWSER.click(".choices button", "A cloud shades panels");
        BROWSER.click("summary", "works");
        BROWSER.find(".component.tests", "count(shaded) >= $panels");
        BROWSER.find("fieldset label", "At most").click();
        BROWSER.press("20", Keys.ENTER);
        BROWSER.find("[role=alert]", "Large cloud (otto)");
        BROWSER.click(".button", "Save anyway");
        BROWSER.find("[aria-label='Building blocks']");

        enter(operator, "#/rules");
        BROWSER.find(".rule-name .chip", "needs repair");
        BROWSER.click(".rule-name .link", "Large cloud");
        BROWSER.click(".button", "Repair");
        BROWSER.find(".mark", "20");
        fill("number of panels", "20");
        save("Large cloud");
        BROWSER.find(".rule-detail .clauses", "at least 20 panels");
        BROWSER.eventually(() -> assertThat(BROWSER.texts(".state.stopped")).isEmpty());
    }

    @Test
    void theAdministratorMakesADeveloperWhoSeesTheGraphs() throws IOException {
        deploy("drawn");
        String developer = server.addAccount("dora", "operator");
        enter(developer, "#/rules");
        BROWSER.find(".notice", "There are no rules for you yet");

        enter(server.adminToken(), "#/rights");
        BROWSER.click("[aria-label='Change the rights of dora']");
        BROWSER.click(".button", "Add a right");
        BROWSER.click("dialog option[value=developer]");
        BROWSER.click("dialog option[value=drawn]");
        BROWSER.click("dialog .primary");
        BROWSER.find("td", "Application developer");

        enter(developer, "#/studio");
        BROWSER.click(".button", "Text and graphs");
        BROWSER.find("output", "No mistakes");
        BROWSER.find(".component.tests", "count(shaded) >= $panels");
        BROWSER.eventually(() -> assertThat(BROWSER.all(".graph .edge")).hasSize(1));
    }

    private static void build(String name, String pattern, String panels) {
        BROWSER.click(".button", "New rule");
        BROWSER.click(".choices button", pattern);
        fill("number of panels", panels);
        BROWSER.click("[aria-label='Suggested actions'] button", "Notify");
        save(name);
    }

    private static void fill(String blank, String value) {
        BROWSER.click(".blank[title='" + blank + "']");
        BROWSER.find("dialog input:focus");
        BROWSER.press(value, Keys.ENTER);
        BROWSER.eventually(() -> assertThat(BROWSER.all("dialog")).isEmpty());
    }

    private static void save(String name) {
        BROWSER.click(".button", "Next");
        BROWSER.find(".wizard .clauses");
        BROWSER.click(".wizard input[required]");
        BROWSER.pressWithControl("a");
        BROWSER.press(name, Keys.ENTER);
        BROWSER.find(".rule-detail h2", name);
    }

    private static void deploy(String application) throws IOException {
        server.send("PUT", "/api/applications/" + application, shipped("rules/cloud-alerts.yaml"));
    }

    /** Returns its token. */
    private static String account(String name, String role, String application) {
        String token = server.addAccount(name, "operator");
        server.send("PUT", "/api/desk/rights/" + name, """
                {"grants": [{"role": "%s", "application": "%s", "space": "clouds"}]}""".formatted(role, application));
        return token;
    }

    private static void enter(String token, String fragment) {
        server.enter(BROWSER, token, fragment);
    }

    private static String shipped(String template) throws IOException {
        return Files.readString(Fovea.HOME.resolve("templates").resolve(template));
    }

    private static void playUntil(long time) throws IOException {
        List<String> rows = Files.readAllLines(CASE.resolve("events.csv"));
        String[] panels = rows.get(0).split(",", -1);
        StringBuilder events = new StringBuilder();
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split(",", -1);
            for (int i = 1; i < cells.length && Long.parseLong(cells[0]) <= time; i++) {
                events.append(cells[0] + "," + panels[i] + ",PVPowerProduced," + cells[i] + "\n");
            }
        }
        server.send("POST", "/api/events", events.toString());
        server.send("POST", "/api/watermark", "{\"time\": " + (time + 1) + "}");
    }
}
