package org.fovea.simulator.internal;

import java.util.stream.IntStream;

/**
 * A grid of panels, numbered down each column from the north-west corner. Places are metres east and south of that
 * corner, on a flat earth.
 *
 * @param spacing in degrees
 */
record Field(int columns, int rows, double spacing) {
    private static final double NORTH = 47.4;
    private static final double WEST = 7.9;
    private static final double METRES_PER_LATITUDE = 111_195;
    private static final double METRES_PER_LONGITUDE = METRES_PER_LATITUDE * StrictMath.cos(Math.toRadians(NORTH));

    static String localName(int panel) {
        return "panel_" + panel;
    }

    static String name(int panel) {
        return "field:" + localName(panel);
    }

    static double latitude(double south) {
        return NORTH - south / METRES_PER_LATITUDE;
    }

    static double longitude(double east) {
        return WEST + east / METRES_PER_LONGITUDE;
    }

    int panels() {
        return columns * rows;
    }

    double east(int panel) {
        int column = panel / rows;
        return column * columnGap();
    }

    double south(int panel) {
        return (panel % rows) * rowGap();
    }

    /** The panels in a circle, ascending. The cost depends on the circle alone. */
    int[] within(double east, double south, double radius) {
        IntStream.Builder panels = IntStream.builder();
        int lastColumn = (int) Math.min(columns - 1, Math.floor((east + radius) / columnGap()));
        for (int column = (int) Math.max(0, Math.ceil((east - radius) / columnGap())); column <= lastColumn; column++) {
            double across = column * columnGap() - east;
            double reach = Math.sqrt(Math.max(0, radius * radius - across * across));
            int lastRow = (int) Math.min(rows - 1, Math.floor((south + reach) / rowGap()));
            for (int row = (int) Math.max(0, Math.ceil((south - reach) / rowGap())); row <= lastRow; row++) {
                panels.add(column * rows + row);
            }
        }
        return panels.build().toArray();
    }

    private double columnGap() {
        return spacing * METRES_PER_LONGITUDE;
    }

    private double rowGap() {
        return spacing * METRES_PER_LATITUDE;
    }
}
