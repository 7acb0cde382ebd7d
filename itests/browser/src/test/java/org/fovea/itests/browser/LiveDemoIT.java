package org.fovea.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LiveDemoIT {
    @RegisterExtension
    static final Browser BROWSER = new Browser();

    @Test
    void itsAddressOpensAMovingSimulationAndASignalLeavesNothingBehind(@TempDir Path out) throws IOException {
        try (Program demo = new Program("demo", "--live", "--out", out.toString())) {
            Path home = Path.of(demo.awaitLine("removes the server's home, "));
            BROWSER.open(URI.create(demo.awaitLine("Open ")));

            BROWSER.find(".situation-entry");
            assertThat(BROWSER.driver().getCurrentUrl()).doesNotContain("token");
            List<String> then = BROWSER.texts(".time-now");
            BROWSER.eventually(() -> assertThat(BROWSER.texts(".time-now")).isNotEqualTo(then));

            List<ProcessHandle> server = demo.handle().children().toList();
            demo.handle().destroy();
            BROWSER.find(".banner", "Disconnected");
            BROWSER.eventually(() -> assertThat(demo.handle().isAlive()).isFalse());
            assertThat(server).hasSize(1).noneMatch(ProcessHandle::isAlive);
            assertThat(home).doesNotExist();
        }
    }
}
