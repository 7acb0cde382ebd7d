package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.fovea;

import java.util.List;
import org.junit.jupiter.api.Test;

class HelpIT {
    @Test
    void everyInstalledCommandIsAvailableAndHasHelp() {
        Fovea.Outcome help = fovea("--help").expect(0);
        List<String> commands = help.out()
                .lines()
                .filter(line -> line.matches("  [a-z]+  .*"))
                .map(line -> line.strip().split(" ")[0])
                .toList();

        assertThat(help.err()).isEmpty();
        assertThat(commands).contains("demo");
        for (String command : commands) {
            assertThat(fovea(command, "--help").expect(0).out()).contains("Usage: fovea " + command);
        }
    }

    @Test
    void theVersionIsTheBuilds() {
        assertThat(fovea("--version").expect(0).out().strip())
                .isEqualTo("fovea " + System.getProperty("fovea.version"));
    }
}
