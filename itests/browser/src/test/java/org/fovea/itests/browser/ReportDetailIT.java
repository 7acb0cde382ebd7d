package org.fovea.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.browser.Fovea.HOME;
import static org.fovea.itests.browser.Fovea.ROOT;
import static org.fovea.itests.browser.Fovea.fovea;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The report of nodes that have no places, of a situation that comes back, and of a program alone. */
class ReportDetailIT {
    @RegisterExtension
    static final Browser BROWSER = new Browser();

    @TempDir
    Path folder;

    @Test
    void aGridHasEqualTilesAndMarksANameThatIsCut() throws IOException {
        String longName = "a sensor whose name is far too long for any tile";
        StringBuilder nodes = new StringBuilder("id,type,measurements\n");
        StringBuilder events = new StringBuilder("time,node,measurement,value\n");
        for (String name : List.of(longName, "b", "c", "d", "e", "f")) {
            nodes.append(name).append(",sensor,temperature\n");
            events.append("60,").append(name).append(",temperature,9\n");
        }
        open(
                Greenhouse.STARTER.resolve("frost.sptl"),
                Files.writeString(folder.resolve("nodes.csv"), nodes),
                Files.writeString(folder.resolve("events.csv"), events));

        // Six tiles in two rows of four places.
        BROWSER.eventually(() -> assertThat(paintedShareOfBounds()).isBetween(0.73, 0.78));
        BROWSER.driver().executeScript("""
                window.written = [];
                CanvasRenderingContext2D.prototype.fillText = (text) => window.written.push(text);
                """);
        BROWSER.resize(1200, 800);
        BROWSER.eventually(() -> assertThat((String) BROWSER.driver().executeScript("return written.join('|')"))
                .containsPattern("a sensor[a-z ]*…\\|b\\|c"));
    }

    @Test
    void oneWildReadingAmongFewDoesNotStretchTheColours() throws IOException {
        StringBuilder events = new StringBuilder("time,node,measurement,value\n");
        for (int reading = 0; reading < 24; reading++) {
            events.append(60 * (reading / 6))
                    .append(",bed" + (1 + reading % 6) + ",temperature,")
                    .append(reading == 9 ? 9999 : 11 + reading % 4)
                    .append('\n');
        }
        open(
                Greenhouse.STARTER.resolve("frost.sptl"),
                Greenhouse.STARTER.resolve("nodes.csv"),
                Files.writeString(folder.resolve("events.csv"), events));

        assertThat(BROWSER.texts(".legend-readings")).containsExactly("temperature 11 14");
    }

    @Test
    void aSituationThatCameBackTellsItsStoryInOrder() {
        Path in = ROOT.resolve("itests/cases/4-crossing-clouds");
        open(
                HOME.resolve("templates/cloud-identity.sptl"),
                in.resolve("knowledge.ttl"),
                in.resolve("events.csv"),
                "--measurement",
                "PVPowerProduced");

        BROWSER.click(".situation-entry", "Situation 2");

        BROWSER.find(".details h2", "Situation 2");
        assertThat(BROWSER.texts(".details .facts").get(0))
                .endsWith("panel_40 Merged into Situation 1 Left again Situation 1 Came back 31 Jul 2015, 11:30:00");
        assertThat(BROWSER.all(".bond.merge, .bond.split")).hasSize(2);
    }

    @Test
    void aProgramWithoutKnowledgeShowsItsLinesAsText() throws IOException {
        Path shop = Files.writeString(folder.resolve("shop.yaml"), """
                application: shop
                events:
                  Order:
                    attributes: {number: string, amount: float}
                infrastructure:
                  large: {on: Order, if: amount > 100, emit: LogEntry, with: {text: "{number} is large"}}
                """);
        Path orders = Files.writeString(
                folder.resolve("orders.csv"), "time,number,amount\n60,<i>a</i>,250\n120,b,20\n180,c,300\n");
        fovea(0, "run", "--application", shop, "--events", orders, "--out", folder.resolve("out"));
        BROWSER.open(folder.resolve("out/report.html").toUri());

        BROWSER.find(".lines summary", "<i>a</i> is large");
        assertThat(BROWSER.texts(".totals li, .sources tbody tr"))
                .containsExactly("3 events", "2 responses", "large shop.yaml 2");
        assertThat(BROWSER.all("canvas, nav, .lines i")).isEmpty();
        BROWSER.find(".lines input").sendKeys("</I>");
        BROWSER.eventually(() -> assertThat(BROWSER.all(".lines tbody tr")).hasSize(1));
    }

    private static double paintedShareOfBounds() {
        Object share = BROWSER.driver().executeScript("""
                const map = document.querySelector('canvas');
                const { data } = map.getContext('2d').getImageData(0, 0, map.width, map.height);
                const [columns, rows] = [new Set(), new Set()];
                let painted = 0;
                for (let pixel = 0; 4 * pixel < data.length; pixel++) {
                  if (data[4 * pixel + 3] > 0) {
                    painted++;
                    columns.add(pixel % map.width);
                    rows.add(Math.floor(pixel / map.width));
                  }
                }
                return painted / (columns.size * rows.size || 1);
                """);
        return ((Number) share).doubleValue();
    }

    private void open(Path template, Path knowledge, Path events, String... options) {
        Path out = folder.resolve("out");
        List<Object> arguments = new ArrayList<>(
                List.of("run", "--template", template, "--knowledge", knowledge, "--events", events, "--out", out));
        arguments.addAll(List.of(options));
        fovea(0, arguments.toArray());
        BROWSER.open(out.resolve("report.html").toUri());
        BROWSER.find(".explorer");
    }
}
