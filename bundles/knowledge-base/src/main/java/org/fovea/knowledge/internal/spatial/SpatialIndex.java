package org.fovea.knowledge.internal.spatial;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fovea.api.knowledge.Position;
import org.fovea.api.model.NaturalOrder;
import org.fovea.knowledge.internal.graph.CompactGraph;
import org.fovea.knowledge.internal.graph.Iris;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/** Finds the numbers of nodes by position, at a cost that depends on the answer's size. Any thread. */
final class SpatialIndex {
    /** More than rounding can move a difference of degrees. */
    private static final double ROUNDING = 1e-9;

    private static final double FIRST_RADIUS_METRES = 4;
    private static final double WHOLE_EARTH_METRES = 180 * Position.METRES_PER_DEGREE;

    private record Place(int node, Position position) {}

    private record Neighbour(int node, long micrometres) {}

    private final CompactGraph graph;
    private final HPRtree tree = new HPRtree();

    SpatialIndex(Positions positions) {
        graph = positions.graph();
        for (int node = 0; node < graph.termCount(); node++) {
            Position position = positions.of(node);
            if (position != null) {
                tree.insert(point(position), new Place(node, position));
            }
        }
        tree.build();
    }

    /** Ascending, whatever the tree's own order is. */
    int[] withinBox(Position centre, double latDegrees, double lonDegrees) {
        List<Place> places = around(centre, latDegrees, lonDegrees);
        places.removeIf(place -> !inBox(place.position(), centre, latDegrees, lonDegrees));
        return ascending(places);
    }

    /** Ascending. */
    int[] withinDistance(Position centre, double metres) {
        List<Place> places = around(centre, metres);
        places.removeIf(place -> !inCircle(place.position(), centre, metres));
        return ascending(places);
    }

    /** Nearest first, and equally near ones in natural order. */
    int[] nearest(Position centre, int except, int count) {
        double radius = FIRST_RADIUS_METRES;
        List<Place> places = around(centre, radius);
        // One more than asked for, since the centre may be among them.
        while (places.size() <= count && radius < WHOLE_EARTH_METRES) {
            radius *= 2;
            places = around(centre, radius);
        }
        List<Neighbour> neighbours = byDistance(places, centre, except);
        int[] nearest = new int[Math.min(count, neighbours.size())];
        double reach =
                nearest.length == 0 ? 0 : (neighbours.get(nearest.length - 1).micrometres() + 1) / 1e6;
        if (reach > radius) {
            // The farthest lies in a corner of the box, so there may be nearer ones beyond its sides.
            neighbours = byDistance(around(centre, reach), centre, except);
        }
        for (int i = 0; i < nearest.length; i++) {
            nearest[i] = neighbours.get(i).node();
        }
        return nearest;
    }

    private List<Neighbour> byDistance(List<Place> places, Position centre, int except) {
        List<Neighbour> neighbours = new ArrayList<>(places.size());
        for (Place place : places) {
            if (place.node() != except) {
                neighbours.add(new Neighbour(place.node(), micrometres(place.position(), centre)));
            }
        }
        neighbours.sort(this::compare);
        return neighbours;
    }

    private int compare(Neighbour a, Neighbour b) {
        return a.micrometres() != b.micrometres()
                ? Long.compare(a.micrometres(), b.micrometres())
                : NaturalOrder.compare(Iris.sortKey(graph.term(a.node())), Iris.sortKey(graph.term(b.node())));
    }

    private static int[] ascending(List<Place> places) {
        int[] nodes = new int[places.size()];
        Arrays.setAll(nodes, i -> places.get(i).node());
        Arrays.sort(nodes);
        return nodes;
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
            if (box.getMinX() <= 180 && box.getMaxX() >= -180) {
                tree.query(box, place -> places.add((Place) place));
            }
        }
        return places;
    }

    private static Envelope point(Position position) {
        return new Envelope(position.lon(), position.lon(), position.lat(), position.lat());
    }
}
