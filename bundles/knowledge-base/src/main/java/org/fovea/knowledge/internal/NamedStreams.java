package org.fovea.knowledge.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.NaturalOrder;
import org.fovea.knowledge.internal.graph.Iris;
import org.fovea.knowledge.internal.graph.Lazy;
import org.fovea.knowledge.internal.graph.Terms;
import org.jspecify.annotations.Nullable;

/** The declared streams under the names that one set of prefixes gives their nodes. */
final class NamedStreams implements StreamCatalog {
    private record Index(List<String> nodes, Map<String, Integer> firstStreams) {}

    private final DeclaredStreams streams;
    private final Terms terms;
    private final Lazy<Index> index = new Lazy<>(this::buildIndex);

    NamedStreams(DeclaredStreams streams, Terms terms) {
        this.streams = streams;
        this.terms = terms;
    }

    @Override
    public int size() {
        return streams.size();
    }

    @Override
    public String node(int stream) {
        return index.get().nodes().get(stream);
    }

    @Override
    public String measurement(int stream) {
        return streams.measurement(stream);
    }

    @Override
    public int find(String node, String measurement) {
        int first = first(node);
        int end = first == NONE ? NONE : streams.end(first);
        for (int stream = first; stream < end; stream++) {
            if (measurement(stream).equals(measurement)) {
                return stream;
            }
        }
        return NONE;
    }

    @Override
    public List<Integer> streamsOf(String node) {
        int first = first(node);
        if (first == NONE) {
            return List.of();
        }
        Integer[] all = new Integer[streams.end(first) - first];
        Arrays.setAll(all, i -> first + i);
        return List.of(all);
    }

    @Override
    public Set<String> measurements() {
        return streams.measurements();
    }

    @Override
    public List<String> resolve(String name) {
        int first = first(name);
        if (first == NONE) {
            first = firstOf(NodeFactory.createURI(name));
        }
        if (first != NONE) {
            return List.of(node(first));
        }
        List<Node> candidates = new ArrayList<>(streams.withLocalName(name));
        if (candidates.isEmpty()) {
            candidates.addAll(streams.withLocalName(Iris.decode(name)));
        }
        if (candidates.isEmpty()) {
            // What follows a prefix can be more than the IRI's last segment, as in plant:row1/panel2.
            terms.underAnyPrefix(name).filter(node -> firstOf(node) != NONE).forEach(candidates::add);
        }
        if (candidates.isEmpty()) {
            aliased(name).forEach(stream -> candidates.add(streams.node(stream)));
        }
        return candidates.stream()
                .map(terms::name)
                .distinct()
                .sorted(NaturalOrder::compare)
                .toList();
    }

    @Override
    public List<Integer> aliased(String name) {
        return streams.withAlias(name);
    }

    private int first(String node) {
        Integer first = index.get().firstStreams().get(node);
        return first != null ? first : firstOf(terms.node(node));
    }

    private int firstOf(@Nullable Node node) {
        return node == null ? NONE : streams.first(node);
    }

    private Index buildIndex() {
        Index built = new Index(new ArrayList<>(size()), new HashMap<>());
        for (int stream = 0; stream < size(); stream++) {
            String name = terms.name(streams.node(stream));
            built.nodes().add(name);
            built.firstStreams().putIfAbsent(name, stream);
        }
        return built;
    }
}
