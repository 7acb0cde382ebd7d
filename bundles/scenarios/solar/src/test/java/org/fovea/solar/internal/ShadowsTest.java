package org.fovea.solar.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.solar.internal.Field.panels;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShadowsTest {
    @TempDir
    Path folder;

    @Test
    void eachPanelIsComparedWithItsOwnLevel() throws IOException {
        Field field = Field.row(folder, 0, 10, 20, 30);
        field.record("node:0", 1000, 1000, Double.NaN, 500);
        field.record("node:1", 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 20);
        field.record("node:2", 0, 0, -1);
        Map<String, Double> outputs = Map.of("node:0", 500.0, "node:1", 8.0, "node:2", -1.0, "node:3", 1.0);
        assertThat(Shadows.losses(field, outputs, "power", 0.15)).isEqualTo(Map.of("node:0", 0.5));
    }

    @Test
    void aShadowGoesToTheClusterNextToItAndNotToABiggerOneFarOff() throws IOException {
        Field field = Field.row(folder, 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100);
        assertThat(Shadows.follow(field, panels(2, 3, 7, 8, 9, 10), panels(0, 1), 2))
                .containsExactlyElementsOf(panels(2, 3));
        assertThat(Shadows.follow(field, panels(7, 8, 9, 10), panels(0, 1), 2)).isEmpty();
    }
}
