package org.fovea.host.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RolesTest {
    @TempDir
    private Path folder;

    private Roles roles(String settings) throws IOException {
        HomeFolder home = new HomeFolder(folder);
        Files.writeString(Files.createDirectories(home.etc()).resolve(Roles.FILE), settings);
        return Roles.of(home);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "roles=focus,indication",
                "\uFEFFroles = Focus, indication \r\nname = a\r\n",
                "# a\rroles: indication focus"
            })
    void theyAreReadHoweverTheFileWasSaved(String settings) throws IOException {
        assertThat(roles(settings).names()).containsExactly("focus", "indication");
    }

    @Test
    void aMistakeNamesTheChoices() {
        assertThatThrownBy(() -> roles("roles = worker"))
                .hasMessageContaining("there is no role \"worker\"; the roles are broker, coordinator");
        assertThatThrownBy(() -> roles("role = focus")).hasMessageContaining("roles must name what this node does");
    }
}
