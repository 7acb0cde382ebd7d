package org.fovea.knowledge.internal.load;

import java.util.HashMap;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.sparql.core.Quad;
import org.fovea.knowledge.internal.graph.GraphBuilder;

/** Takes what a parser finds in one file. Named graphs merge, and blank nodes stay apart from other files'. */
final class TripleCollector extends StreamRDFBase {
    private final GraphBuilder graph;
    private final Map<String, String> prefixes;
    private final Map<Node, Node> blankNodes = new HashMap<>();

    TripleCollector(GraphBuilder graph, Map<String, String> prefixes) {
        this.graph = graph;
        this.prefixes = prefixes;
    }

    @Override
    public void triple(Triple triple) {
        graph.add(relabel(triple.getSubject()), triple.getPredicate(), relabel(triple.getObject()));
    }

    @Override
    public void quad(Quad quad) {
        triple(quad.asTriple());
    }

    @Override
    public void prefix(String prefix, String namespace) {
        if (!namespace.isEmpty()) {
            prefixes.putIfAbsent(prefix, namespace);
        }
    }

    private Node relabel(Node node) {
        if (node.isTripleTerm()) {
            Triple quoted = node.getTriple();
            return NodeFactory.createTripleTerm(
                    relabel(quoted.getSubject()), quoted.getPredicate(), relabel(quoted.getObject()));
        }
        return node.isBlank() ? blankNodes.computeIfAbsent(node, first -> graph.newBlankNode()) : node;
    }
}
