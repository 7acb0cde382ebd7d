package org.fovea.solar.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.Position;

/** Nodes in square cells as wide as the search distance. Each is found only once, so crowded cells soon empty. */
final class Grid {
    /** Keeps rounding from linking two nodes that are exactly the search distance apart. */
    private static final double ROUNDING = 1e-12;

    private record Cell(long row, long column) {}

    private record Entry(String node, Position position) {}

    private final double degrees;
    private final Map<Cell, List<Entry>> cells = new HashMap<>();

    Grid(double degrees) {
        this.degrees = degrees;
    }

    void add(String node, Position position) {
        cells.computeIfAbsent(cellOf(position), empty -> new ArrayList<>()).add(new Entry(node, position));
    }

    /** Removes and returns the nodes that are closer than the search distance. */
    List<String> takeAround(Position centre) {
        Cell middle = cellOf(centre);
        List<String> taken = new ArrayList<>();
        for (int row = -1; row <= 1; row++) {
            for (int column = -1; column <= 1; column++) {
                List<Entry> cell = cells.get(new Cell(middle.row() + row, middle.column() + column));
                if (cell != null) {
                    cell.removeIf(entry -> isNear(entry.position(), centre) && taken.add(entry.node()));
                }
            }
        }
        return taken;
    }

    private boolean isNear(Position a, Position b) {
        double north = a.lat() - b.lat();
        double east = a.lon() - b.lon();
        return Math.sqrt(north * north + east * east) < degrees - ROUNDING;
    }

    private Cell cellOf(Position position) {
        return new Cell((long) Math.floor(position.lat() / degrees), (long) Math.floor(position.lon() / degrees));
    }
}
