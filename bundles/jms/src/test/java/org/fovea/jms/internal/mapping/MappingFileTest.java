package org.fovea.jms.internal.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MappingFileTest {
    @TempDir
    Path home;

    @Test
    void followsTheFileOnceItHasSettled() throws IOException {
        MappingFile file = open();
        write("a");
        file.refresh();
        assertThat(file.mapping().filters()).isEmpty();
        file.refresh();
        assertThat(file.mapping().filters()).containsExactly("a");
        Files.delete(home.resolve(MappingFile.NAME));
        settle(file);
        assertThat(file.mapping().filters()).isEmpty();
    }

    @Test
    void keepsTheLastGoodMappingAlsoAcrossARestart() throws IOException {
        write("a");
        MappingFile file = open();
        write("a/#/b");
        settle(file);
        for (MappingFile each : List.of(file, open())) {
            assertThat(each.mapping().filters()).containsExactly("a");
            assertThat(each.mistakes()).singleElement().asString().startsWith("mapping.json:1:38: # may only be");
        }
        write("a");
        settle(file);
        assertThat(file.mistakes()).isEmpty();
    }

    private MappingFile open() {
        return new MappingFile(home, home.resolve("state"));
    }

    private static void settle(MappingFile file) {
        file.refresh();
        file.refresh();
    }

    private void write(String topic) throws IOException {
        Files.writeString(
                home.resolve(MappingFile.NAME),
                "{\"version\": 1, \"devices\": [{\"topic\": \"" + topic + "\", \"ignore\": true}]}");
    }
}
