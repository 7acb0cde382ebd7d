package org.fovea.knowledge.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.NaturalOrder;
import org.fovea.knowledge.internal.graph.CompactGraph;
import org.fovea.knowledge.internal.graph.Iris;
import org.fovea.knowledge.internal.graph.Lazy;
import org.fovea.knowledge.internal.graph.Vocabulary;

/** The streams of a graph, numbered by node and then by measurement, so that the order of triples does not matter. */
final class DeclaredStreams {
    private record Stream(Node node, String measurement) {}

    private final CompactGraph graph;
    private final List<Stream> streams;
    private final Set<String> measurements = new TreeSet<>();
    /** By a node's number in the graph: one more than its first stream, or 0. */
    private final int[] firstStreams;
    /** By stream: one past the last stream of its node. */
    private final int[] ends;

    private final Lazy<Map<String, List<Node>>> byLocalName = new Lazy<>(this::indexLocalNames);
    private final Lazy<Aliases> aliases = new Lazy<>(this::indexAliases);

    DeclaredStreams(CompactGraph graph) {
        this.graph = graph;
        Map<Node, String> kinds = new HashMap<>();
        List<Stream> found = new ArrayList<>();
        for (Triple provides : graph.match(Node.ANY, Vocabulary.PROVIDES_MEASUREMENT, Node.ANY)) {
            for (Triple typed : graph.match(provides.getObject(), Vocabulary.TYPE, Node.ANY)) {
                if (typed.getObject().isURI()) {
                    String kind = kinds.computeIfAbsent(typed.getObject(), type -> Iris.localName(type.getURI()));
                    found.add(new Stream(provides.getSubject(), kind));
                }
            }
        }
        found.sort(Comparator.comparing((Stream stream) -> Iris.sortKey(stream.node()), NaturalOrder::compare)
                .thenComparing(Stream::measurement));
        streams = found.stream().distinct().toList();
        measurements.addAll(kinds.values());
        firstStreams = new int[graph.termCount()];
        ends = new int[streams.size()];
        for (int stream = streams.size() - 1; stream >= 0; stream--) {
            boolean last = stream + 1 == ends.length || !node(stream + 1).equals(node(stream));
            ends[stream] = last ? stream + 1 : ends[stream + 1];
            firstStreams[graph.numberOf(node(stream))] = stream + 1;
        }
    }

    int size() {
        return streams.size();
    }

    Node node(int stream) {
        return streams.get(stream).node();
    }

    String measurement(int stream) {
        return streams.get(stream).measurement();
    }

    Set<String> measurements() {
        return Collections.unmodifiableSet(measurements);
    }

    /** The node's lowest stream, or NONE. Its others follow without a gap. */
    int first(Node node) {
        int number = graph.numberOf(node);
        return number == CompactGraph.ABSENT ? StreamCatalog.NONE : firstStreams[number] - 1;
    }

    /** One past the last stream of the node whose lowest stream is given. */
    int end(int first) {
        return ends[first];
    }

    List<Node> withLocalName(String localName) {
        return byLocalName.get().getOrDefault(localName, List.of());
    }

    List<Integer> withAlias(String name) {
        return aliases.get().find(name);
    }

    private Aliases indexAliases() {
        Aliases index = new Aliases();
        for (Triple alias : graph.match(Node.ANY, Vocabulary.ALIAS, Node.ANY)) {
            if (alias.getObject().isLiteral()) {
                declaredBy(alias.getSubject())
                        .forEach(stream -> index.add(alias.getObject().getLiteralLexicalForm(), stream));
            }
        }
        return index;
    }

    /** The streams for which a node stands in {@code fsp:providesMeasurement}. */
    private List<Integer> declaredBy(Node declaration) {
        List<Integer> found = new ArrayList<>();
        for (Triple provides : graph.match(Node.ANY, Vocabulary.PROVIDES_MEASUREMENT, declaration)) {
            for (Triple typed : graph.match(declaration, Vocabulary.TYPE, Node.ANY)) {
                if (typed.getObject().isURI()) {
                    String kind = Iris.localName(typed.getObject().getURI());
                    int first = first(provides.getSubject());
                    IntStream.range(first, end(first))
                            .filter(stream -> measurement(stream).equals(kind))
                            .forEach(found::add);
                }
            }
        }
        return found;
    }

    private Map<String, List<Node>> indexLocalNames() {
        Map<String, List<Node>> index = new HashMap<>();
        IntStream.range(0, size())
                .mapToObj(this::node)
                .distinct()
                .filter(Node::isURI)
                .forEach(node -> index.computeIfAbsent(Iris.localName(node.getURI()), name -> new ArrayList<>(1))
                        .add(node));
        return index;
    }
}
