package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fovea.launcher.LaunchException;
import org.fovea.launcher.Launcher;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedDistributionIT {
    private static final String LIST = "lib/fovea/bundles.list";

    @TempDir
    Path home;

    @AfterEach
    void unlink() throws IOException {
        Files.deleteIfExists(home.resolve("system"));
    }

    @Test
    void aMissingServiceIsNamedAndLeavesOtherCommandsWorking() throws Exception {
        try (Launcher launcher = Launcher.start(without("fovea-area-registration"))) {
            assertThat(Fovea.execute(launcher, "run").expect(1).err())
                    .startsWith("fovea: the command run is not available: no bundle provides the service ")
                    .contains("AreaRegistrationManager, which ")
                    .hasLineCount(1);
            Fovea.execute(launcher, "simulate", "--help").expect(0);
        }
    }

    @Test
    void aBundleThatCannotResolveIsNamedWithWhatItLacks() {
        assertThatThrownBy(() -> Launcher.start(without("picocli")))
                .isInstanceOf(LaunchException.class)
                .hasMessageMatching("cannot start the bundle org\\.fovea\\.\\w+: missing requirement .*picocli.*");
    }

    @Test
    void aMissingCommandLineIsReported() throws Exception {
        try (Launcher launcher = Launcher.start(without("fovea-cli"))) {
            assertThatThrownBy(() -> Fovea.execute(launcher, "--help"))
                    .hasMessageContaining("no bundle provides the fovea command");
        }
    }

    @Test
    void aMissingJarIsNamed() throws IOException {
        Files.delete(without("nothing").resolve("system"));

        assertThatThrownBy(() -> Launcher.start(home))
                .hasMessageStartingWith("the installation is damaged: cannot read " + home.resolve("system"))
                .hasMessageEndingWith(".jar");
    }

    @Test
    void aFolderThatIsNoDistributionIsRefused() {
        assertThatThrownBy(() -> Launcher.start(home))
                .hasMessage("the installation is damaged: cannot read " + home.resolve(LIST));
    }

    private Path without(String artifact) throws IOException {
        Files.createSymbolicLink(home.resolve("system"), Fovea.HOME.resolve("system"));
        Files.createDirectories(home.resolve(LIST).getParent());
        Files.write(
                home.resolve(LIST),
                Files.readAllLines(Fovea.HOME.resolve(LIST)).stream()
                        .filter(url -> !url.contains("/" + artifact + "/"))
                        .toList());
        return home;
    }
}
