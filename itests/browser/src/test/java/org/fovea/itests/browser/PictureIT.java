package org.fovea.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.browser.Fovea.fovea;

import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Takes the README's picture, and saves it where the property {@code fovea.picture} says. */
@Tag("slow")
class PictureIT {
    @RegisterExtension
    static final Browser BROWSER = new Browser();

    @Test
    void theDemoOfMovingShadowsShowsTheirSpeedHeadingAndTruth(@TempDir Path out) {
        Path report = out.resolve("report.html");
        assertThat(fovea(0, "demo", "cloud-motion", "--out", out)).endsWith(report + System.lineSeparator());

        BROWSER.driver().executeCdpCommand("Emulation.setScrollbarsHidden", Map.of("hidden", true));
        BROWSER.open(URI.create(report.toUri() + "#situation=cloud-motion/4&time=1700000309"));

        assertThat(BROWSER.find("[aria-label=Values]", "heading").getText()).contains("speed", "°");
        BROWSER.find(".legend", "Truth");
        BROWSER.screenshot(Path.of(System.getProperty("fovea.picture", "target/screenshots/report.png")));
    }
}
