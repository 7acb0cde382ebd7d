package org.fovea.solar.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.solar.internal.Field.panels;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.fovea.api.model.Area;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClustersTest {
    @TempDir
    Path folder;

    @Test
    void theBiggestComesFirstAndTiesGoInNaturalOrder() throws IOException {
        Field field =
                new Field(folder, "id,lat,lon\n10,1,1\n11,1,1.002\n2,2,1\n3,2,1.002\n7,3,1\n8,3,1.002\n9,3,1.004");
        assertThat(Clusters.byDegrees(field, panels(10, 11, 9, 8, 7, 3, 2), 0.003))
                .containsExactly(Area.of(panels(7, 8, 9)), Area.of(panels(2, 3)), Area.of(panels(10, 11)));
        assertThat(Clusters.byDegrees(field, panels(7, 8, 9), 0.002)).hasSize(3);
    }

    @Test
    void theGridAgreesWithComparingAllPairs() throws IOException {
        Random random = new Random(2);
        int[][] points = new int[300][];
        StringBuilder table = new StringBuilder("id,lat,lon\n");
        for (int i = 0; i < points.length; i++) {
            points[i] = new int[] {random.nextInt(-50, 50), random.nextInt(-50, 50)};
            table.append(i + "," + points[i][0] + "e-3," + points[i][1] + "e-3\n");
        }
        List<Set<String>> expected = new ArrayList<>();
        for (int i = 0; i < points.length; i++) {
            Set<String> joined = new HashSet<>(panels(i));
            for (int j = 0; j < i; j++) {
                String other = "node:" + j;
                if (Math.hypot(points[i][0] - points[j][0], points[i][1] - points[j][1]) < 5) {
                    expected.removeIf(cluster -> cluster.contains(other) && joined.addAll(cluster));
                }
            }
            expected.add(joined);
        }
        List<String> all = panels(IntStream.range(0, points.length).toArray());
        assertThat(new HashSet<Set<String>>(Clusters.byDegrees(new Field(folder, table.toString()), all, 0.005)))
                .isEqualTo(new HashSet<>(expected));
    }

    @Test
    void neighboursChainAtAnySpacingButNotAcrossOtherPanels() throws IOException {
        Field field = Field.row(folder, 0, 10, 20, 30, 40, 50, 900, 2000);
        assertThat(Clusters.byNeighbours(field, panels(0, 1, 5, 6, 7), 2))
                .containsExactly(Area.of(panels(5, 6, 7)), Area.of(panels(0, 1)));
    }

    @Test
    void theCentreIsInMetresTooIfTheTableWas() throws IOException {
        assertThat(Clusters.centre(Field.row(folder, 0, 10, 50), panels(0, 1, 2)))
                .containsEntry("x", 20.0)
                .containsOnlyKeys("lat", "lon", "x", "y");
        assertThat(Clusters.centre(new Field(folder, "id,lat,lon\n0,1,2\n1,2,4"), panels(0, 1)))
                .isEqualTo(Map.of("lat", 1.5, "lon", 3.0));
    }

    @Test
    void aNodeWithoutAPositionIsNamed() throws IOException {
        Field field = new Field(folder, "id,lat,lon\n0,,");
        assertThatThrownBy(() -> Clusters.byDegrees(field, panels(0), 1))
                .hasMessage("the knowledge gives no position for node:0");
    }
}
