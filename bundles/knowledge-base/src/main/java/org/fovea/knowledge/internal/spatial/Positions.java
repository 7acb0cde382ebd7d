package org.fovea.knowledge.internal.spatial;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.jena.graph.Node;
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
    /** By the number of a term. */
    private final Lazy<@Nullable Position[]> byNode = new Lazy<>(this::read);

    private final Lazy<SpatialIndex> index;

    public Positions(CompactGraph graph) {
        this.graph = graph;
        this.index = new Lazy<>(() -> new SpatialIndex(this));
    }

    public @Nullable Position of(Node node) {
        return of(graph.numberOf(node));
    }

    @Nullable
    Position of(int node) {
        return node == CompactGraph.ABSENT ? null : byNode.get()[node];
    }

    CompactGraph graph() {
        return graph;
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

    private @Nullable Position[] read() {
        List<Node> predicates = graph.predicates();
        double[] lats = degrees(named(predicates, LATITUDE), 90);
        double[] lons = degrees(named(predicates, LONGITUDE), 360);
        @Nullable Position[] own = new Position[graph.termCount()];
        for (int node = 0; node < own.length; node++) {
            if (!Double.isNaN(lats[node] + lons[node])) {
                own[node] = new Position(lats[node], Math.IEEEremainder(lons[node], 360));
            }
        }
        @Nullable Position[] positions = own.clone();
        BitSet locations = new BitSet();
        for (Node predicate : named(predicates, LOCATION)) {
            CompactGraph.Cursor located = triplesWith(predicate);
            while (located.advance()) {
                if (own[located.object()] != null) {
                    locations.set(located.object());
                    if (positions[located.subject()] == null) {
                        positions[located.subject()] = own[located.object()];
                    }
                }
            }
        }
        // A location only says where something is; a search for neighbours should not find it as well.
        CompactGraph.Cursor measured = triplesWith(Vocabulary.PROVIDES_MEASUREMENT);
        while (measured.advance()) {
            locations.clear(measured.subject());
        }
        locations.stream().forEach(location -> positions[location] = null);
        return positions;
    }

    /** Each node's first value within the limit, or NaN. */
    private double[] degrees(List<Node> predicates, double limit) {
        double[] values = new double[graph.termCount()];
        Arrays.fill(values, Double.NaN);
        for (Node predicate : predicates) {
            CompactGraph.Cursor triples = triplesWith(predicate);
            while (triples.advance()) {
                double degrees = number(graph.term(triples.object()));
                if (Math.abs(degrees) <= limit && Double.isNaN(values[triples.subject()])) {
                    values[triples.subject()] = degrees;
                }
            }
        }
        return values;
    }

    private CompactGraph.Cursor triplesWith(Node predicate) {
        return graph.cursor(CompactGraph.ANY, graph.numberOf(predicate), CompactGraph.ANY);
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
