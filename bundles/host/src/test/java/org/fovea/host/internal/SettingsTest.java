package org.fovea.host.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @TempDir
    Path shipped;

    @TempDir
    Path etc;

    @ParameterizedTest
    @CsvSource({"a.cfg, old, new", "a.cfg, mine, mine", "a.cfg, '', new", "startup.properties, mine, new"})
    void anUpgradeReplacesWhatIsNotTheUsers(String name, String before, String after) throws IOException {
        Files.writeString(shipped.resolve(name), "old");
        Settings.update(shipped, etc);
        Files.writeString(etc.resolve(name), before);
        Files.writeString(shipped.resolve(name), "new");

        Settings.update(shipped, etc);
        Settings.update(shipped, etc);

        assertThat(etc.resolve(name)).hasContent(after);
    }

    @Test
    void aFileWrittenBeforeTheFirstStartIsKept() throws IOException {
        Files.writeString(shipped.resolve("a.cfg"), "ours");
        Files.writeString(etc.resolve("a.cfg"), "mine");

        Settings.update(shipped, etc);

        assertThat(etc.resolve("a.cfg")).hasContent("mine");
    }

    @Test
    void theInstallationsHostKeyIsNotShared() throws IOException {
        Files.writeString(shipped.resolve("host.key"), "secret");

        Settings.update(shipped, etc);

        assertThat(etc.resolve("host.key")).doesNotExist();
    }
}
