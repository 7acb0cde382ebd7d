package org.fovea.knowledge.internal.query;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.query.ARQ;
import org.apache.jena.shared.JenaException;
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
import org.fovea.knowledge.internal.graph.CompactGraph;
import org.fovea.knowledge.internal.spatial.Positions;

/**
 * Runs parsed queries on one graph. Jena plans a query once for each kind of values that it is given, and runs the
 * plans that cannot be run directly. Any thread.
 */
public final class QueryRunner {
    private static final int CACHED_PLANS = 2_000;
    private static final Var VALUE = Var.alloc(QueryText.VALUE);

    private record Shape(CompiledQuery query, Map<Var, Node> standIns) {}

    private record Plan(Op algebra, Optional<DirectPlan> direct) {}

    private final CompactGraph graph;
    private final Positions positions;
    private final DatasetGraph dataset;
    private final PropertyFunctionRegistry propertyFunctions;
    private final Context settings = ARQ.getContext().copy();
    private final BoundedCache<Shape, Plan> plans = new BoundedCache<>(CACHED_PLANS, plan -> 1);

    public QueryRunner(CompactGraph graph, Positions positions) {
        this.graph = graph;
        this.positions = positions;
        dataset = DatasetGraphFactory.wrap(graph);
        propertyFunctions = SparqlFunctions.propertyFunctions(positions);
        settings.set(ARQ.httpServiceAllowed, false);
        FunctionRegistry.set(settings, SparqlFunctions.functions(positions));
        PropertyFunctionRegistry.set(settings, propertyFunctions);
        QC.setFactory(settings, PlanExecutor::new);
    }

    /** The terms of ?VALUE, row by row. */
    List<Node> run(CompiledQuery query, Map<Var, Node> values) {
        try {
            return run(query, new Arguments(values, value -> query.isShapedBy(value) || isPropertyFunction(value)));
        } catch (JenaException e) {
            // Once more, so that the message quotes the values and not their stand-ins.
            return run(query, new Arguments(values, value -> true));
        }
    }

    private List<Node> run(CompiledQuery query, Arguments arguments) {
        Plan plan = plan(query, arguments);
        if (plan.direct().isPresent()) {
            return plan.direct().get().run(graph, arguments, () -> execution(arguments));
        }
        try (Stream<Binding> rows = execute(plan, arguments)) {
            return rows.map(row -> row.get(VALUE)).filter(Objects::nonNull).toList();
        }
    }

    /** Whole rows, from Jena alone and with a plan for these very values. Close the stream. */
    Stream<Binding> rows(CompiledQuery query, Map<Var, Node> values) {
        Arguments arguments = new Arguments(values, value -> true);
        return execute(plan(query, arguments), arguments);
    }

    private Plan plan(CompiledQuery query, Arguments arguments) {
        return plans.get(new Shape(query, arguments.standIns()), shape -> {
            Op algebra = Planner.plan(query.query(), arguments, settings.copy());
            return new Plan(algebra, DirectPlanner.translate(algebra, positions));
        });
    }

    private Stream<Binding> execute(Plan plan, Arguments arguments) {
        ExecutionContext execution = execution(arguments);
        QueryIterator rows = QC.execute(plan.algebra(), QueryIterRoot.create(execution), execution);
        return Iter.asStream(rows).onClose(rows::close);
    }

    private ExecutionContext execution(Arguments arguments) {
        Context context = settings.copy();
        arguments.putInto(context);
        return ExecutionContext.create(dataset, context);
    }

    private boolean isPropertyFunction(Node value) {
        return value.isURI() && propertyFunctions.manages(value.getURI());
    }
}
