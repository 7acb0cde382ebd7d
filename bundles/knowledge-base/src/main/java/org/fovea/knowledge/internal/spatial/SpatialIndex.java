package org.fovea.knowledge.internal.spatial;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.apache.jena.graph.Node;
import org.fovea.api.knowledge.Position;
import org.fovea.api.model.NaturalOrder;
import org.fovea.knowledge.internal.graph.Iris;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Finds nodes by position, at a cost that depends on the answer's size. Any thread. */
final class SpatialIndex {
    /** More than rounding can move a difference of degrees. */
    private static final double ROUNDING = 1e-9;

    /** The node's number in the graph orders answers, whatever the tree's own order is. */
    private record Place(Node node, int number, Position position) {}

    private record Neighbour(Node node, long micrometres) {}

    private static final Comparator<Node> BY_NAME = Comparator.comparing(Iris::sortKey, NaturalOrder::compare);

    private final STRtree tree = new STRtree();
    private final int size;

    SpatialIndex(Map<Node, Position> positions, ToIntFunction<Node> numbers) {
        positions.forEach(
                (node, position) -> tree.insert(point(position), new Place(node, numbers.applyAsInt(node), position)));
        tree.build();
        size = positions.size();
    }

    List<Node> withinBox(Position centre, double latDegrees, double lonDegrees) {
        return around(centre, latDegrees, lonDegrees).stream()
                .filter(place -> inBox(place.position(), centre, latDegrees, lonDegrees))
                .sorted(Comparator.comparingInt(Place::number))
                .map(Place::node)
                .toList();
    }

    List<Node> withinDistance(Position centre, double metres) {
        return around(centre, metres).stream()
                .filter(place -> inCircle(place.position(), centre, metres))
                .sorted(Comparator.comparingInt(Place::number))
                .map(Place::node)
                .toList();
    }

    /** Nearest first, and equally near ones in natural order. */
    List<Node> nearest(Position centre, @Nullable Node except, int count) {
        if (size == 0) {
            return List.of();
        }
        // The tree measures in degrees, so its nearest give only a radius that is sure to hold enough.
        Object[] enough = tree.nearestNeighbour(
                point(centre),
                centre,
                (a, b) -> ((Envelope) a.getBounds()).distance((Envelope) b.getBounds()),
                Math.min(count, size - 1) + 1);
        double radius = Arrays.stream(enough)
                .mapToDouble(place -> centre.metresTo(((Place) place).position()))
                .max()
                .orElse(0);
        return around(centre, radius).stream()
                .filter(place -> !place.node().equals(except))
                .map(place -> new Neighbour(place.node(), micrometres(place.position(), centre)))
                .sorted(Comparator.comparingLong(Neighbour::micrometres).thenComparing(Neighbour::node, BY_NAME))
                .limit(count)
                .map(Neighbour::node)
                .toList();
    }

    static boolean inBox(Position position, Position centre, double latDegrees, double lonDegrees) {
        return closerThan(position.lat(), centre.lat(), latDegrees)
                && closerThan(position.lon(), centre.lon(), lonDegrees);
    }

    static boolean inCircle(Position position, Position centre, double metres) {
        return micrometres(position, centre) <= Math.round(metres * 1e6);
    }

    /** Rounded, so that the like distances of a regular grid compare as equal. */
    private static long micrometres(Position a, Position b) {
        return Math.round(a.metresTo(b) * 1e6);
    }

    /** On the border, decides by the decimals that the user wrote, as a SPARQL filter would. */
    private static boolean closerThan(double a, double b, double limit) {
        double direct = Math.abs(a - b);
        double gap = Math.min(direct, 360 - direct);
        if (Math.abs(gap - limit) > ROUNDING) {
            return gap < limit;
        }
        BigDecimal exact = BigDecimal.valueOf(a).subtract(BigDecimal.valueOf(b)).abs();
        return exact.min(BigDecimal.valueOf(360).subtract(exact)).compareTo(BigDecimal.valueOf(limit)) < 0;
    }

    private List<Place> around(Position centre, double metres) {
        double latDegrees = metres / Position.METRES_PER_DEGREE;
        double poleward = Math.abs(centre.lat()) + latDegrees;
        return around(centre, latDegrees, poleward >= 90 ? 180 : latDegrees / Math.cos(Math.toRadians(poleward)));
    }

    /** At least the places in the box, which may reach across the date line. */
    private List<Place> around(Position centre, double latDegrees, double lonDegrees) {
        List<Place> places = new ArrayList<>();
        boolean allAround = lonDegrees >= 179;
        for (int turn : allAround ? new int[] {0} : new int[] {-360, 0, 360}) {
            Envelope box = point(new Position(centre.lat(), centre.lon() + turn));
            box.expandBy(allAround ? 360 : lonDegrees + ROUNDING, latDegrees + ROUNDING);
            tree.query(box, place -> places.add((Place) place));
        }
        return places;
    }

    private static Envelope point(Position position) {
        return new Envelope(position.lon(), position.lon(), position.lat(), position.lat());
    }
}
