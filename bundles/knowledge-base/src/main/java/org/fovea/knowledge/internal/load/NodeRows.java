package org.fovea.knowledge.internal.load;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.fovea.api.knowledge.Position;
import org.fovea.knowledge.internal.graph.GraphBuilder;
import org.jspecify.annotations.Nullable;

/** Turns rows of nodes into triples. Several rows, in one table or more, may describe the same node. */
final class NodeRows {
    /**
     * Metres are laid out around the point where the equator meets the prime meridian, where degrees are square. The
     * large offsets of a map grid are taken off in steps of this many metres.
     */
    private static final double ORIGIN_STEP = 100_000;

    private static final double MAX_METRES_FROM_ORIGIN = 2_000_000;
    /** About a tenth of a nanometre, so that distances in metres come back as they were given. */
    private static final int DEGREE_DECIMALS = 15;

    private record Pair(BigDecimal north, BigDecimal east) {}

    private record Origin(double north, double east) {}

    private final TableStatements statements;
    private final GraphBuilder graph;
    private final List<Node> defaultMeasurements;
    private final Map<Node, Position> placed = new HashMap<>();
    private @Nullable Origin origin;

    NodeRows(TableStatements statements, List<Node> defaultMeasurements) {
        this.statements = statements;
        this.graph = statements.graph();
        this.defaultMeasurements = defaultMeasurements;
    }

    void add(Row row) {
        Node node = statements.terms().node(row.required(Role.ID));
        graph.add(
                node,
                TableTerms.ID,
                TableTerms.literal(row, row.table().header().column(Role.ID)));
        statements.describe(node, row);
        statements.declareStreams(node, row, defaultMeasurements);
        Pair degrees = pair(row, Role.LAT, Role.LON);
        Pair metres = pair(row, Role.Y, Role.X);
        if (metres != null) {
            graph.add(node, TableTerms.X, TableTerms.literal(metres.east()));
            graph.add(node, TableTerms.Y, TableTerms.literal(metres.north()));
        }
        if (degrees != null) {
            requireWithin(row, Role.LAT, degrees.north(), 90);
            requireWithin(row, Role.LON, degrees.east(), 360);
            place(node, degrees, row);
        } else if (metres != null && row.table().header().has(Role.LAT)) {
            throw row.fault(
                    Role.LAT, "this row has x and y, but lacks the latitude and longitude that place the others");
        } else if (metres != null) {
            place(node, project(metres, row), row);
        }
    }

    private void place(Node node, Pair degrees, Row row) {
        Position position =
                new Position(degrees.north().doubleValue(), degrees.east().doubleValue());
        Position earlier = placed.putIfAbsent(node, position);
        if (earlier == null) {
            Node location = graph.newBlankNode();
            graph.add(node, TableTerms.HAS_LOCATION, location);
            graph.add(location, TableTerms.HAS_LAT, TableTerms.literal(degrees.north()));
            graph.add(location, TableTerms.HAS_LON, TableTerms.literal(degrees.east()));
        } else if (!earlier.equals(position)) {
            throw row.fault(Role.ID, "an earlier row gives " + row.cell(Role.ID) + " another position");
        }
    }

    private Pair project(Pair metres, Row row) {
        double north = metres.north().doubleValue();
        double east = metres.east().doubleValue();
        if (origin == null) {
            origin = new Origin(
                    Math.rint(north / ORIGIN_STEP) * ORIGIN_STEP, Math.rint(east / ORIGIN_STEP) * ORIGIN_STEP);
        }
        if (Math.hypot(north - origin.north(), east - origin.east()) > MAX_METRES_FROM_ORIGIN) {
            throw row.fault(Role.X, "this node is over 2,000 km from the first; give latitudes and longitudes instead");
        }
        return new Pair(toDegrees(north - origin.north()), toDegrees(east - origin.east()));
    }

    private static BigDecimal toDegrees(double metres) {
        return BigDecimal.valueOf(metres / Position.METRES_PER_DEGREE)
                .setScale(DEGREE_DECIMALS, RoundingMode.HALF_EVEN);
    }

    private static @Nullable Pair pair(Row row, Role northward, Role eastward) {
        Header header = row.table().header();
        if (!header.has(northward) || !header.has(eastward)) {
            return null;
        }
        BigDecimal north = row.coordinate(northward);
        BigDecimal east = row.coordinate(eastward);
        if (north != null && east != null) {
            return new Pair(north, east);
        }
        if (north != null || east != null) {
            throw row.fault(north == null ? northward : eastward, "this row has only half a position");
        }
        return null;
    }

    private static void requireWithin(Row row, Role role, BigDecimal degrees, int limit) {
        if (Math.abs(degrees.doubleValue()) > limit) {
            String what = role == Role.LAT ? "latitude" : "longitude";
            throw row.fault(
                    role,
                    "a " + what + " lies between -" + limit + " and " + limit + " degrees, but this is "
                            + row.cell(role));
        }
    }
}
