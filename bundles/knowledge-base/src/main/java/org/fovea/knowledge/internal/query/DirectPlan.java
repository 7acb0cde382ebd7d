package org.fovea.knowledge.internal.query;

import java.util.List;
import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.function.FunctionEnv;
import org.fovea.knowledge.internal.graph.CompactGraph;

/**
 * One of Jena's plans as nested loops over the graph's term numbers. It gives the same rows as Jena's executor, without
 * the iterators and bindings that cost most of a small query's time. Any thread.
 *
 * @param slots the variable or constant that each slot of a row is for
 */
record DirectPlan(Step first, List<Node> slots, int tallies, boolean distinct) {
    /** The terms of ?VALUE, row by row. */
    List<Node> run(CompactGraph graph, Arguments arguments, Supplier<FunctionEnv> environments) {
        Row row = new Row(graph, slots, tallies, arguments, environments);
        first.run(row);
        return distinct ? row.answer().stream().distinct().toList() : row.answer();
    }
}
