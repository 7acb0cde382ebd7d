package org.fovea.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.browser.Fovea.HOME;
import static org.fovea.itests.browser.Fovea.ROOT;
import static org.fovea.itests.browser.Fovea.fovea;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

class ReportIT {
    @RegisterExtension
    static final Browser BROWSER = new Browser();

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String DETAILS = "[aria-label=Details]";
    private static final String ENTRY = ".situation-entry";
    private static final String CLOCK = ".time-now strong";

    @TempDir
    static Path folder;

    private static Path clouds;

    @BeforeAll
    static void runTheCrossingClouds() {
        clouds = runCase("4-crossing-clouds", "cloud-tracking", "clouds", "--measurement", "PVPowerProduced");
    }

    @Test
    void itOpensWithTheFunnelTheSituationsAndTheirLanes() {
        open(clouds, "");

        assertThat(BROWSER.texts(ENTRY + " .row"))
                .containsExactly("Situation 1 merged", "Situation 2 final", "Situation 3 final");
        assertThat(BROWSER.texts(".funnel"))
                .containsExactly("224,000 events 36 indications 3 situations Phase 3 looked at 46.5 % of the events");
        assertThat(BROWSER.all("button.lane").get(0).getAccessibleName())
                .isEqualTo("Situation 1: started at 22:10:30, merged into 2 at 02:55:30");
        assertThat(BROWSER.all(".bond.merge")).hasSize(1);
        assertThat(BROWSER.all(".map-badge")).isNotEmpty();
        assertThat(BROWSER.all(".remarks")).isEmpty();
    }

    @Test
    void aSituationTellsItsValuesItsIterationsAndWhyItEnded() {
        open(clouds, "#time=1438294600");

        BROWSER.click(".map-badge", "1");
        BROWSER.click("[aria-label='Iteration 2']");

        BROWSER.find("[aria-label=Values]", "ITERATION 2");
        assertThat(BROWSER.texts("[aria-label=Values] dd").get(0)).isEqualTo("panel_4 panel_5");
        BROWSER.find("[aria-label='Why it ended']", "It met another situation");
        BROWSER.click(DETAILS + " .chip", "Situation 2");
        BROWSER.find("[aria-label='Why it ended']", "The termination rule at cloud-tracking.sptl:");
        BROWSER.find(DETAILS + " pre", "terminate if");
    }

    @Test
    void aNodeIsColouredByItsReadingAndShowsItWithItsIndications() {
        open(clouds, "#time=1438293600");
        WebElement map = BROWSER.find("canvas");
        int sunlit = brightness(-12, -16);

        new Actions(BROWSER.driver()).moveToElement(map, -12, -16).click().perform();

        BROWSER.find(DETAILS + " h2", "panel_44");
        assertThat(BROWSER.texts(".reading")).containsExactly("100");
        assertThat(BROWSER.all(".chart .indication")).hasSize(1);
        BROWSER.click("[aria-label=Indications] button", "04:14:30");
        BROWSER.eventually(() -> assertThat(BROWSER.texts(".reading")).containsExactly("0"));
        BROWSER.eventually(() -> assertThat(brightness(-12, -16)).isLessThan(sunlit / 2));
    }

    @Test
    void theKeyboardPlaysMovesTheTimeAndReachesSituationsAndNodes() {
        open(clouds, "");

        BROWSER.find("[aria-label=Time]").sendKeys(Keys.HOME, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        BROWSER.find(CLOCK, "22:01:00");
        BROWSER.find("[aria-label=Play]").sendKeys(Keys.SPACE);
        BROWSER.find(".map-badge", "2");
        BROWSER.press(Keys.SPACE);
        BROWSER.find("[aria-label=Play]");

        BROWSER.find(ENTRY).sendKeys(Keys.ARROW_DOWN);
        BROWSER.press(Keys.ARROW_DOWN, Keys.ENTER);
        BROWSER.find(DETAILS + " h2", "Situation 3");
        BROWSER.press(Keys.ESCAPE);
        BROWSER.find(ENTRY + ":focus", "Situation 3");

        BROWSER.find("[type=search]").sendKeys("panel_99");
        BROWSER.find(".found-nodes", "panel_99");
        BROWSER.press(Keys.TAB, Keys.TAB, Keys.ENTER);
        BROWSER.find(DETAILS + " h2", "panel_99");
        BROWSER.eventually(() -> assertThat(BROWSER.driver().getCurrentUrl()).contains("node=tests%3Apanel_99"));

        String scale = BROWSER.find(".map-scale").getText();
        BROWSER.find("canvas").sendKeys("++");
        BROWSER.eventually(() -> assertThat(BROWSER.texts(".map-scale")).doesNotContain(scale));
    }

    @Test
    void aNarrowWindowStacksTheViews() {
        BROWSER.resize(380, 700);
        open(clouds, "");

        BROWSER.click(ENTRY, "Situation 2");

        BROWSER.find(DETAILS + " h2", "Situation 2");
        assertThat(BROWSER.find("canvas").getSize().width).isGreaterThan(340);
        assertThat(BROWSER.driver()
                        .executeScript(
                                "const m = document.querySelector('main'); return m.scrollWidth - m.clientWidth"))
                .isEqualTo(0L);
    }

    @Test
    void aTracedAttackLiesOnALaidOutNetworkAndIsStepped() {
        open(runCase("5-dos-attack", "dos-tracing", "attack"), "");
        BROWSER.find(".map-scale", "Laid out by links");

        BROWSER.click(ENTRY);
        String row = "[aria-label=Iterations] [aria-current=true] button";
        int shown = Integer.parseInt(BROWSER.find(row).getText());
        BROWSER.click("[aria-label='Previous iteration']");
        BROWSER.find(row, String.valueOf(shown - 1));
        BROWSER.click("[aria-label='Next iteration']");
        BROWSER.find("[aria-label=Values]", "node_10");
        BROWSER.click("[aria-label=Values] .chip", "interface_5_6");

        BROWSER.find(DETAILS, "Port of");
        assertThat(BROWSER.texts("figcaption .muted")).containsExactlyInAnyOrder("trafficIn", "packageSizeAvgIn");
    }

    @Test
    void theTruthBesideTheEventsIsShownAndCanBeHidden() throws IOException {
        Path sky = folder.resolve("sky");
        fovea(0, "simulate", "clouds", "--out", sky, "--columns", 8, "--rows", 6, "--duration", "2h");
        open(run(0, template("cloud-tracking"), sky.resolve("knowledge.ttl"), sky.resolve("events.csv"), "truth"), "");

        assertThat(BROWSER.texts(".lane-truth-bar")).anyMatch(text -> text.startsWith("cloud 1"));
        Object withTruth = BROWSER.driver().executeScript("return document.querySelector('canvas').toDataURL()");
        BROWSER.click(".legend-layer", "Truth");

        BROWSER.eventually(() -> assertThat(BROWSER.all(".lane-truth-bar")).isEmpty());
        assertThat(BROWSER.driver().executeScript("return document.querySelector('canvas').toDataURL()"))
                .isNotEqualTo(withTruth);
        assertSameExports(folder.resolve("truth"));
    }

    @Test
    void namesStayTextAndThePolicyLetsNothingElseRun() throws IOException {
        Path frost = starter("markup");
        String markup = "</script><img src=x onerror=alert(1)>";
        for (String file : List.of("nodes.csv", "events.csv")) {
            Files.writeString(
                    frost.resolve(file), Files.readString(frost.resolve(file)).replace("bed1", markup));
        }
        open(runStarter(0, frost), "");

        BROWSER.click(ENTRY, "final");
        BROWSER.find("[type=search]").sendKeys("onerror");
        BROWSER.click(".found-nodes .chip");

        BROWSER.find(DETAILS, markup);
        assertThat(BROWSER.all("img")).isEmpty();
        assertSameExports(frost.resolve("out"));
        assertThat(BROWSER.driver().executeScript("try { document.body.innerHTML = '<b>' } catch { return 'refused' }"))
                .isEqualTo("refused");
        assertThat(BROWSER.errors()).allMatch(error -> error.contains("TrustedHTML"));
    }

    @Test
    void aQuietRunAndAFailedOneSaySo() throws IOException {
        Path frost = starter("quiet");
        open(runStarter(0, frost, "--set", "cold=-100"), "");
        BROWSER.find(".situations .notice", "No rule of phase 1 raised an indication");

        Path template = frost.resolve("frost.sptl");
        Files.writeString(
                template,
                Files.readString(template).replace("nextLockedArea $$coldSensors", "nextLockedArea [MVEL] [] [/MVEL]"));
        open(runStarter(1, frost), "");

        BROWSER.find(".problems", "frost.sptl:");
        BROWSER.click(ENTRY, "failed");
        BROWSER.find(DETAILS + " pre", "nextLockedArea");
    }

    @Test
    void aSplitJoinsTwoLanes() throws IOException {
        Path frost = starter("split");
        Path template = frost.resolve("frost.sptl");
        String parts = "$$parts = $$iterationCounter == 2 ? [\"node:bed6\"] : []; $$coldSensors = new";
        String split = "split foreach $$parts as $$part [MVEL] $$coldSensors = [$$part]; [/MVEL]; nextLockedArea";
        Files.writeString(
                template,
                Files.readString(template).replace("$$coldSensors = new", parts).replace("nextLockedArea", split));
        open(runStarter(0, frost), "");

        assertThat(BROWSER.all(".bond.split")).hasSize(1);
        BROWSER.click("button.lane[aria-label*='split from 2']");

        BROWSER.find(DETAILS, "Split from");
    }

    @Test
    void aDamagedReportSaysSo() throws IOException {
        Path damaged = Files.writeString(
                folder.resolve("damaged.html"),
                Files.readString(clouds.resolve("report.html")).replace("id=\"run\">H4sI", "id=\"run\">"));

        BROWSER.open(damaged.toUri());

        BROWSER.find("[role=alert]", "This report cannot be opened");
    }

    @Test
    void theReportIsTheSameOnAnyThreadsAndNeverOutlivesItsRun() throws IOException {
        Path again = runCase(
                "4-crossing-clouds", "cloud-tracking", "again", "--measurement", "PVPowerProduced", "--threads", 1);
        assertThat(again.resolve("report.html")).hasSameBinaryContentAs(clouds.resolve("report.html"));
        assertThat(JSON.readTree(again.resolve("summary.json").toFile())
                        .get("seconds")
                        .has("report"))
                .isTrue();

        Path frost = starter("none");
        runStarter(0, frost);
        assertThat(runStarter(0, frost, "--no-report").resolve("report.html")).doesNotExist();
    }

    @Test
    @Tag("slow")
    void aHundredThousandNodesFitAndItSaysWhatItThinnedOut() throws IOException {
        Path field = folder.resolve("field");
        fovea(0, "simulate", "clouds", "--out", field, "--columns", 400, "--rows", 250, "--duration", "40m");
        Path out = run(
                0, template("cloud-tracking"), field.resolve("knowledge.ttl"), field.resolve("events.csv"), "large");
        assertThat(Files.size(out.resolve("report.html"))).isLessThan(20_000_000);

        open(out, "");
        BROWSER.find(".notes", "Readings: one for each stream and 60 s");
        BROWSER.find("[type=search]").sendKeys("panel_99999");
        BROWSER.click(".found-nodes .chip");

        BROWSER.find(".chart-line");
    }

    /** The page lists situation by situation, and the command in the order of the log. */
    private static void assertSameExports(Path out) throws IOException {
        Path saved = out.resolve("saved");
        BROWSER.downloadTo(saved);
        BROWSER.click("[aria-label='Export as CSV']");
        BROWSER.click("[aria-label='Export as GeoJSON']");
        fovea(0, "export", out, out.resolve("results.csv"), out.resolve("results.geojson"));

        BROWSER.eventually(() -> assertThat(List.of("results.csv", "results.geojson"))
                .allSatisfy(name -> assertThat(saved.resolve(name)).isNotEmptyFile()));
        assertThat(Files.readAllLines(saved.resolve("results.csv")))
                .hasSize(1 + Files.readAllLines(out.resolve("results.jsonl")).size())
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(out.resolve("results.csv")));
        assertThat(features(saved))
                .anyMatch(feature -> feature.hasNonNull("geometry"))
                .usingElementComparator((a, b) -> a.equals(ReportIT::compareLeaves, b) ? 0 : 1)
                .containsExactlyInAnyOrderElementsOf(features(out));
    }

    /** 1 and 1.0 are one number. */
    private static int compareLeaves(JsonNode a, JsonNode b) {
        return a.isNumber() && b.isNumber() ? Double.compare(a.asDouble(), b.asDouble()) : a.equals(b) ? 0 : 1;
    }

    private static List<JsonNode> features(Path in) throws IOException {
        List<JsonNode> features = new ArrayList<>();
        JSON.readTree(in.resolve("results.geojson").toFile()).get("features").forEach(features::add);
        return features;
    }

    /** The red of the map's pixel at this offset from its centre. */
    private static int brightness(int right, int down) {
        Object red = BROWSER.driver().executeScript("""
                const map = document.querySelector('canvas');
                return map.getContext('2d').getImageData(map.width / 2 + arguments[0], map.height / 2 + arguments[1], 1, 1).data[0];
                """, right, down);
        return ((Number) red).intValue();
    }

    private static void open(Path out, String fragment) {
        BROWSER.open(URI.create(out.resolve("report.html").toUri() + fragment));
        BROWSER.find(".explorer");
    }

    private static Path starter(String name) {
        fovea(0, "init", folder.resolve(name));
        return folder.resolve(name);
    }

    private static Path runStarter(int status, Path in, Object... options) {
        return run(
                status,
                in.resolve("frost.sptl"),
                in.resolve("nodes.csv"),
                in.resolve("events.csv"),
                in.resolve("out").toString(),
                options);
    }

    private static Path runCase(String name, String template, String out, Object... options) {
        Path in = ROOT.resolve("itests/cases").resolve(name);
        return run(0, template(template), in.resolve("knowledge.ttl"), in.resolve("events.csv"), out, options);
    }

    private static Path template(String name) {
        return HOME.resolve("templates").resolve(name + ".sptl");
    }

    private static Path run(int status, Path template, Path knowledge, Path events, String out, Object... options) {
        List<Object> arguments = new ArrayList<>(List.of("run", "--out", folder.resolve(out)));
        Map.of("--template", template, "--knowledge", knowledge, "--events", events)
                .forEach((option, file) -> arguments.addAll(List.of(option, file)));
        arguments.addAll(List.of(options));
        fovea(status, arguments.toArray());
        return folder.resolve(out);
    }
}
