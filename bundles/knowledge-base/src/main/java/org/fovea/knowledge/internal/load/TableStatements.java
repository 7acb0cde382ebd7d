package org.fovea.knowledge.internal.load;

import java.util.ArrayList;
import java.util.List;
import org.apache.jena.graph.Node;
import org.fovea.knowledge.internal.graph.GraphBuilder;
import org.fovea.knowledge.internal.graph.Vocabulary;

/** States what rows of nodes and rows of links have in common. */
record TableStatements(GraphBuilder graph, TableTerms terms) {
    /** The row's types, and its columns without a role. */
    void describe(Node subject, Row row) {
        terms.types(row.cell(Role.TYPE)).forEach(type -> graph.add(subject, Vocabulary.TYPE, type));
        Header header = row.table().header();
        header.otherColumns().filter(column -> !row.lacks(column)).forEach(column -> {
            Node value = TableTerms.literal(row, column);
            terms.properties(header.names().get(column)).forEach(property -> graph.add(subject, property, value));
        });
    }

    /** The row's measurements, or the defaults if its table has no such column. Gives their declarations. */
    List<Node> declareStreams(Node subject, Row row, List<Node> defaults) {
        boolean listed = row.table().header().has(Role.MEASUREMENTS);
        List<Node> streams = new ArrayList<>();
        for (Node kind : listed ? terms.measurements(row.cell(Role.MEASUREMENTS)) : defaults) {
            Node stream = graph.newBlankNode();
            graph.add(subject, Vocabulary.PROVIDES_MEASUREMENT, stream);
            graph.add(stream, Vocabulary.TYPE, kind);
            streams.add(stream);
        }
        return streams;
    }
}
