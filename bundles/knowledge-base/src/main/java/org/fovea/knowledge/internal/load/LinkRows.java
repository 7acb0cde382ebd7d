package org.fovea.knowledge.internal.load;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.fovea.api.model.NaturalOrder;
import org.fovea.knowledge.internal.graph.GraphBuilder;
import org.fovea.knowledge.internal.graph.Iris;
import org.fovea.knowledge.internal.graph.Vocabulary;

/** Turns rows of links into triples: a link, and an interface at each end. A row for the way back is the same link. */
final class LinkRows {
    /** The label is the node's id without a prefix; the port is empty if the table names none. */
    private record End(Node node, String id, String label, String port) {
        String interfaceTo(End other) {
            return port.isEmpty() ? "interface_" + label + "_" + other.label : label + "/" + port;
        }

        String inLinkName() {
            return port.isEmpty() ? label : label + "/" + port;
        }
    }

    private final TableStatements statements;
    private final GraphBuilder graph;
    private final List<Node> defaultMeasurements;
    private final List<Node> namedPortMeasurements;
    private final Map<Node, Node> owners = new HashMap<>();
    private final Set<Node> opened = new HashSet<>();

    LinkRows(TableStatements statements, List<Node> defaultMeasurements) {
        this.statements = statements;
        this.graph = statements.graph();
        this.defaultMeasurements = defaultMeasurements;
        this.namedPortMeasurements = Stream.concat(defaultMeasurements.stream(), TableTerms.PORT_TELEMETRY.stream())
                .distinct()
                .toList();
    }

    void add(Row row) {
        End source = end(row, Role.SOURCE, Role.SOURCE_PORT);
        End target = end(row, Role.TARGET, Role.TARGET_PORT);
        List<String> names = Stream.of(source.inLinkName(), target.inLinkName())
                .sorted(NaturalOrder::compare)
                .toList();
        // The prefix keeps link 1 apart from node 1.
        String id = row.cell(Role.LINK_ID).isEmpty() ? String.join("_", names) : row.cell(Role.LINK_ID);
        Node link = statements.terms().node("link_" + id);
        graph.add(link, Vocabulary.TYPE, TableTerms.LINK);
        statements.describe(link, row);
        attach(source, target, link, row);
        attach(target, source, link, row);
    }

    private End end(Row row, Role role, Role port) {
        Node node = statements.terms().node(row.required(role));
        return new End(node, row.required(role), Iris.localName(node.getURI()), row.cell(port));
    }

    private void attach(End end, End other, Node link, Row row) {
        Node port = statements.terms().node(end.interfaceTo(other));
        Node owner = owners.putIfAbsent(port, end.node());
        if (owner == null) {
            graph.add(end.node(), Vocabulary.TYPE, TableTerms.ROUTER);
            graph.add(end.node(), TableTerms.HAS_INTERFACE, port);
            graph.add(port, Vocabulary.TYPE, TableTerms.INTERFACE);
        } else if (!owner.equals(end.node())) {
            throw row.fault(
                    Role.SOURCE,
                    "two nodes would have an interface " + end.interfaceTo(other)
                            + "; name the interfaces in the columns source_port and target_port");
        }
        List<Node> defaults = end.port().isEmpty() ? defaultMeasurements : namedPortMeasurements;
        alias(statements.declareStreams(port, row, owner == null ? defaults : List.of()), other.id() + ">" + end.id());
        if (end.port().isEmpty() && !row.table().header().has(Role.MEASUREMENTS) && opened.add(end.node())) {
            open(end, TableTerms.HAS_INGRESS, "ingress_", "in>" + end.id(), row);
            open(end, TableTerms.HAS_EGRESS, "egress_", end.id() + ">out", row);
        }
        graph.add(port, TableTerms.HAS_LINK, link);
        graph.add(end.node(), TableTerms.LINKED_TO, other.node());
    }

    /** A point at which the traffic is measured that enters or leaves the network at a router. */
    private void open(End end, Node relation, String prefix, String alias, Row row) {
        Node point = statements.terms().node(prefix + end.label());
        graph.add(end.node(), relation, point);
        alias(statements.declareStreams(point, row, defaultMeasurements.subList(0, 1)), alias);
    }

    /** Tables of link loads name a direction. That stands for the first stream of the point that receives it. */
    private void alias(List<Node> streams, String alias) {
        if (!streams.isEmpty()) {
            graph.add(streams.get(0), Vocabulary.ALIAS, NodeFactory.createLiteralString(alias));
        }
    }
}
