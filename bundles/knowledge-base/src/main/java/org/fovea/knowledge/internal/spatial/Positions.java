package org.fovea.knowledge.internal.spatial;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.fovea.api.knowledge.Position;
import org.fovea.knowledge.internal.graph.CompactGraph;
import org.fovea.knowledge.internal.graph.Iris;
import org.fovea.knowledge.internal.graph.Lazy;
import org.fovea.knowledge.internal.graph.Vocabulary;
import org.jspecify.annotations.Nullable;

/**
 * Where the nodes of a graph are. Properties count by their local name in any vocabulary: a node has a latitude and a
 * longitude itself, or has a location that has them. Any thread.
 */
public final class Positions {
    private static final Set<String> LATITUDE = Set.of("lat", "latitude");
    private static final Set<String> LONGITUDE = Set.of("lon", "long", "lng", "longitude");
    private static final Set<String> LOCATION = Set.of("location", "position", "geo");

    private final CompactGraph graph;
    private final Lazy<Map<Node, Position>> byNode = new Lazy<>(this::read);
    private final Lazy<SpatialIndex> index;

    public Positions(CompactGraph graph) {
        this.graph = graph;
        this.index = new Lazy<>(() -> new SpatialIndex(byNode.get(), graph::numberOf));
    }

    public @Nullable Position of(Node node) {
        return byNode.get().get(node);
    }

    SpatialIndex index() {
        return index.get();
    }

    /** NaN for a term that is no number. Text counts if it spells one, as coordinates often do. */
    static double number(Node term) {
        try {
            return term.isLiteral() ? Double.parseDouble(term.getLiteralLexicalForm()) : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private Map<Node, Position> read() {
        List<Node> predicates = graph.predicates();
        Map<Node, Double> longitudes = degrees(named(predicates, LONGITUDE), 360);
        Map<Node, Position> own = new HashMap<>();
        degrees(named(predicates, LATITUDE), 90).forEach((node, lat) -> {
            Double lon = longitudes.get(node);
            if (lon != null) {
                own.put(node, new Position(lat, Math.IEEEremainder(lon, 360)));
            }
        });
        Map<Node, Position> positions = new HashMap<>(own);
        Set<Node> locations = new HashSet<>();
        for (Node predicate : named(predicates, LOCATION)) {
            for (Triple located : graph.match(Node.ANY, predicate, Node.ANY)) {
                Position position = own.get(located.getObject());
                if (position != null) {
                    positions.putIfAbsent(located.getSubject(), position);
                    locations.add(located.getObject());
                }
            }
        }
        // A location only says where something is; a search for neighbours should not find it as well.
        locations.stream()
                .filter(location -> !graph.contains(location, Vocabulary.PROVIDES_MEASUREMENT, Node.ANY))
                .forEach(positions::remove);
        return positions;
    }

    private Map<Node, Double> degrees(List<Node> predicates, double limit) {
        Map<Node, Double> values = new LinkedHashMap<>();
        for (Node predicate : predicates) {
            for (Triple triple : graph.match(Node.ANY, predicate, Node.ANY)) {
                double degrees = number(triple.getObject());
                if (Math.abs(degrees) <= limit) {
                    values.putIfAbsent(triple.getSubject(), degrees);
                }
            }
        }
        return values;
    }

    private static List<Node> named(List<Node> predicates, Set<String> names) {
        return predicates.stream()
                .filter(predicate -> predicate.isURI()
                        && names.contains(Iris.localName(predicate.getURI())
                                .toLowerCase(Locale.ROOT)
                                .replaceFirst("^has_?", "")))
                .toList();
    }
}
