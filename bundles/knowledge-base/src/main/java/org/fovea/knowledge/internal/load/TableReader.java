package org.fovea.knowledge.internal.load;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.knowledge.internal.graph.GraphBuilder;
import org.fovea.knowledge.internal.graph.Prefixes;

/** Adds tables to a graph, in the same vocabulary that an RDF file would use. */
final class TableReader {
    private static final int MAX_FAULTS = 10;

    private final NodeRows nodes;
    private final LinkRows links;

    /** Rows provide the given measurements where their table lists none. */
    TableReader(GraphBuilder graph, Prefixes prefixes, List<String> measurements) {
        TableTerms terms = new TableTerms(prefixes);
        TableStatements statements = new TableStatements(graph, terms);
        List<Node> given = terms.measurements(String.join(",", measurements));
        nodes = new NodeRows(statements, given);
        links = new LinkRows(
                statements,
                Stream.concat(given.stream(), Stream.of(TableTerms.TRAFFIC_IN, TableTerms.PACKAGE_SIZE_AVG_IN))
                        .distinct()
                        .toList());
    }

    /** Throws an InputException with the first few faulty rows. */
    void read(Table table) {
        checkHeader(table);
        Consumer<Row> rows = table.header().has(Role.SOURCE) ? links::add : nodes::add;
        List<Diagnostic> faults = new ArrayList<>();
        table.forEachRow(row -> {
            try {
                row.requireNoSurplus();
                rows.accept(row);
            } catch (InputException e) {
                faults.addAll(e.diagnostics());
                if (faults.size() >= MAX_FAULTS) {
                    // Each doubtful number meets a broken quote further down anew.
                    throw new InputException(faults.stream().distinct().toList());
                }
            }
        });
        if (!faults.isEmpty()) {
            throw new InputException(faults);
        }
    }

    private static void checkHeader(Table table) {
        Header header = table.header();
        if (header.isOfReadings()) {
            throw new InputException(
                    Diagnostic.error(table.headerPosition(), "table-header", "this table holds readings, not knowledge")
                            .suggest("pass it with --events"));
        }
        int repeated = header.repeatedColumn();
        if (repeated >= 0) {
            throw new InputException(Diagnostic.error(
                            table.positionOf(table.headerPosition().line(), repeated),
                            "table-header",
                            "two columns are called " + header.names().get(repeated))
                    .suggest("rename one of them"));
        }
        if (header.has(Role.LAT) != header.has(Role.LON) || header.has(Role.X) != header.has(Role.Y)) {
            throw new InputException(
                    table.headerPosition(), "table-header", "a position needs both lat and lon, or both x and y");
        }
    }
}
