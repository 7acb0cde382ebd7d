package org.fovea.knowledge.internal.query;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.query.ARQ;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.iterator.QueryIterRoot;
import org.apache.jena.sparql.engine.main.QC;
import org.apache.jena.sparql.function.FunctionRegistry;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.apache.jena.sparql.util.Context;
import org.fovea.knowledge.internal.spatial.Positions;

/** Runs parsed queries on one graph. A query is planned once for each kind of values that it is given. Any thread. */
public final class QueryRunner {
    private static final int CACHED_PLANS = 2_000;
    private static final Var VALUE = Var.alloc(QueryText.VALUE);

    private record Shape(CompiledQuery query, Map<Var, Node> standIns) {}

    private final DatasetGraph dataset;
    private final PropertyFunctionRegistry propertyFunctions;
    private final Context settings = ARQ.getContext().copy();
    private final BoundedCache<Shape, Op> plans = new BoundedCache<>(CACHED_PLANS, plan -> 1);

    public QueryRunner(Graph graph, Positions positions) {
        dataset = DatasetGraphFactory.wrap(graph);
        propertyFunctions = SparqlFunctions.propertyFunctions(positions);
        settings.set(ARQ.httpServiceAllowed, false);
        FunctionRegistry.set(settings, SparqlFunctions.functions(positions));
        PropertyFunctionRegistry.set(settings, propertyFunctions);
        QC.setFactory(settings, PlanExecutor::new);
    }

    /** The terms of ?VALUE, row by row. */
    List<Node> run(CompiledQuery query, Map<Var, Node> values) {
        return values(query, new Arguments(values, value -> query.isShapedBy(value) || isPropertyFunction(value)));
    }

    List<Node> values(CompiledQuery query, Arguments arguments) {
        try (Stream<Binding> rows = rows(query, arguments)) {
            return rows.map(row -> row.get(VALUE)).filter(Objects::nonNull).toList();
        }
    }

    /** Worked out as they are taken. Close the stream. */
    Stream<Binding> rows(CompiledQuery query, Arguments arguments) {
        Op plan = plans.get(
                new Shape(query, arguments.standIns()),
                shape -> Planner.plan(query.query(), arguments, settings.copy()));
        Context context = settings.copy();
        arguments.putInto(context);
        ExecutionContext execution = ExecutionContext.create(dataset, context);
        QueryIterator rows = QC.execute(plan, QueryIterRoot.create(execution), execution);
        return Iter.asStream(rows).onClose(rows::close);
    }

    private boolean isPropertyFunction(Node value) {
        return value.isURI() && propertyFunctions.manages(value.getURI());
    }
}
