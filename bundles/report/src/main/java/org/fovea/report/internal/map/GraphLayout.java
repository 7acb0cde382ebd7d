package org.fovea.report.internal.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Lays out each connected part of a graph, and sets the parts in rows. A link is about 1 long. */
final class GraphLayout {
    /** Wider than high, as a window is. */
    private static final double ASPECT = 1.6;

    private record Part(List<Entity> points, double left, double bottom, double width, double height) {
        static Part of(List<Entity> points) {
            DoubleSummaryStatistics x =
                    points.stream().mapToDouble(each -> each.x).summaryStatistics();
            DoubleSummaryStatistics y =
                    points.stream().mapToDouble(each -> each.y).summaryStatistics();
            return new Part(points, x.getMin(), y.getMin(), x.getMax() - x.getMin() + 1, y.getMax() - y.getMin() + 1);
        }
    }

    private GraphLayout() {}

    static void place(List<Entity> points, List<Link> links) {
        Neighbours neighbours = new Neighbours(points.size(), links);
        StressLayout stress = new StressLayout(points, neighbours);
        int[] queue = new int[points.size()];
        int[] hops = new int[points.size()];
        Arrays.fill(hops, -1);
        List<Part> parts = new ArrayList<>();
        for (Entity point : points) {
            if (hops[point.number] < 0) {
                queue[0] = point.number;
                int[] members = Arrays.copyOf(queue, neighbours.walk(queue, 1, hops));
                stress.place(members);
                parts.add(Part.of(Arrays.stream(members).mapToObj(points::get).toList()));
            }
        }
        parts.sort(Comparator.comparingDouble(Part::height).reversed());
        shelve(parts);
    }

    private static void shelve(List<Part> parts) {
        double area =
                parts.stream().mapToDouble(part -> part.width() * part.height()).sum();
        double width = Math.max(
                Math.ceil(Math.sqrt(area * ASPECT)),
                parts.stream().mapToDouble(Part::width).max().orElse(0));
        double left = 0;
        double top = 0;
        double rowHeight = 0;
        for (Part part : parts) {
            if (left + part.width() > width) {
                left = 0;
                top -= rowHeight;
                rowHeight = 0;
            }
            for (Entity point : part.points()) {
                point.x += left - part.left();
                point.y += top - part.height() - part.bottom();
            }
            left += part.width();
            rowHeight = Math.max(rowHeight, part.height());
        }
    }
}
