package org.fovea.report.internal.map;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Puts points at their positions, and finds places for the few that have none. */
final class EarthLayout {
    private static final double GOLDEN_ANGLE = 2.399963;
    private static final double LEAST_STEP_DEGREES = 1e-5;

    private EarthLayout() {}

    /** Gives those without a position. They lie beside their neighbours, or else in rows to the south of all. */
    static List<Entity> place(List<Entity> points, List<Link> links) {
        int[] queue = new int[points.size()];
        int placed = 0;
        DoubleSummaryStatistics lons = new DoubleSummaryStatistics();
        DoubleSummaryStatistics lats = new DoubleSummaryStatistics();
        for (Entity point : points) {
            if (point.position != null) {
                point.x = point.position.lon();
                point.y = point.position.lat();
                lons.accept(point.x);
                lats.accept(point.y);
                queue[placed++] = point.number;
            }
        }
        if (placed == points.size()) {
            return List.of();
        }
        if (placed == 0) {
            lons.accept(0);
            lats.accept(0);
        }
        double width = Math.max(lons.getMax() - lons.getMin(), lats.getMax() - lats.getMin());
        int columns = 1 + (int) Math.sqrt(points.size());
        double step = Math.max(LEAST_STEP_DEGREES, width / columns);
        Neighbours neighbours = new Neighbours(points.size(), links);
        int[] hops = new int[points.size()];
        Arrays.fill(hops, -1);
        int reached = neighbours.walk(queue, placed, hops);
        for (int i = placed; i < reached; i++) {
            Entity point = points.get(queue[i]);
            List<Entity> nearer = Arrays.stream(neighbours.of(point.number))
                    .filter(other -> hops[other] < hops[point.number])
                    .mapToObj(points::get)
                    .toList();
            point.x = mean(nearer, other -> other.x) + step / 3 * StrictMath.cos(i * GOLDEN_ANGLE);
            point.y = mean(nearer, other -> other.y) + step / 3 * StrictMath.sin(i * GOLDEN_ANGLE);
        }
        int stray = 0;
        for (Entity point : points) {
            if (hops[point.number] < 0) {
                int row = stray / columns;
                point.x = lons.getMin() + stray++ % columns * step;
                point.y = lats.getMin() - (2 + row) * step;
            }
        }
        return points.stream().filter(point -> point.position == null).toList();
    }

    private static double mean(List<Entity> points, ToDoubleFunction<Entity> coordinate) {
        return points.stream().mapToDouble(coordinate).average().orElse(0);
    }
}
