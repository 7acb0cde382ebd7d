package org.fovea.benchmarks.runtime;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Area;

/** A square field of panels, 0.002 degrees apart and numbered row by row. A panel's number is also its stream's. */
public record Grid(int panels) {
    private static final String PREFIX = "node:p";

    public static String node(int panel) {
        return PREFIX + panel;
    }

    public static int panel(String node) {
        return Integer.parseInt(node, PREFIX.length(), node.length(), 10);
    }

    public int width() {
        return (int) Math.sqrt(panels);
    }

    /** The panels of a square, given its first one. */
    public int[] square(int corner, int side) {
        return IntStream.range(0, side * side)
                .map(i -> corner + i / side * width() + i % side)
                .toArray();
    }

    public Area area(int corner, int side) {
        return Area.of(Arrays.stream(square(corner, side)).mapToObj(Grid::node).toList());
    }

    public Knowledge load() throws IOException {
        Path table = Files.createTempFile("fovea-panels", ".csv");
        try {
            write(table);
            Knowledge knowledge = Services.knowledgeBase().load(List.of(table));
            for (int panel = 0; panel < panels; panel++) {
                if (!knowledge.streams().node(panel).equals(node(panel))) {
                    throw new IllegalStateException("streams are not numbered in the order of the table");
                }
            }
            return knowledge;
        } finally {
            Files.delete(table);
        }
    }

    private void write(Path table) throws IOException {
        try (BufferedWriter out = Files.newBufferedWriter(table)) {
            out.write("id,lat,lon,measurements\n");
            for (int panel = 0; panel < panels; panel++) {
                int row = panel / width();
                int column = panel % width();
                out.write("p" + panel + "," + (47_000 + 2 * row) / 1000.0 + "," + (7_000 + 2 * column) / 1000.0);
                out.write(",PVPowerProduced\n");
            }
        }
    }
}
