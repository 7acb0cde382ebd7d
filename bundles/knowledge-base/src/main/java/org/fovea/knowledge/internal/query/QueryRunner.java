package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.algebra.Algebra;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.TransformCopy;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpSequence;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.optimize.OptimizerStd;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.iterator.QueryIterRoot;
import org.apache.jena.sparql.engine.main.QC;
import org.apache.jena.sparql.function.FunctionRegistry;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.apache.jena.sparql.syntax.syntaxtransform.QueryTransformOps;
import org.apache.jena.sparql.util.Context;
import org.fovea.knowledge.internal.spatial.Positions;
import org.fovea.knowledge.internal.spatial.Search;

/** Runs parsed queries on one graph. Any thread. */
public final class QueryRunner {
    private final DatasetGraph dataset;
    private final Context settings = ARQ.getContext().copy();

    public QueryRunner(Graph graph, Positions positions) {
        dataset = DatasetGraphFactory.wrap(graph);
        settings.set(ARQ.httpServiceAllowed, false);
        FunctionRegistry.set(settings, SparqlFunctions.functions(positions));
        PropertyFunctionRegistry.set(settings, SparqlFunctions.propertyFunctions(positions));
    }

    /** The terms of ?VALUE, row by row. The values go into the syntax tree, so they reach every part of the query. */
    List<Node> run(Query query, Map<Var, Node> values) {
        Context context = settings.copy();
        Op plan;
        // Jena's syntax trees fill in some of their fields when they are first read.
        synchronized (query) {
            plan = Algebra.compile(QueryTransformOps.replaceVars(query, values));
        }
        plan = new Optimizer(context).rewrite(plan);
        ExecutionContext execution = ExecutionContext.create(dataset, context);
        QueryIterator rows = QC.execute(plan, QueryIterRoot.create(execution), execution);
        Var value = Var.alloc(QueryText.VALUE);
        List<Node> terms = new ArrayList<>();
        try {
            while (rows.hasNext()) {
                Node term = rows.next().get(value);
                if (term != null) {
                    terms.add(term);
                }
            }
        } finally {
            rows.close();
        }
        return terms;
    }

    private static final class Optimizer extends OptimizerStd {
        Optimizer(Context context) {
            super(context);
        }

        @Override
        protected Op transformPropertyFunctions(Op plan) {
            return Transformer.transform(new SearchFirst(), super.transformPropertyFunctions(plan));
        }
    }

    /** Starts from the spatial index even where the author wrote a pattern first that matches the whole field. */
    private static final class SearchFirst extends TransformCopy {
        @Override
        public Op transform(OpPropFunc call, Op before) {
            boolean independent = Search.withIri(call.getProperty().getURI()).isPresent()
                    && call.getObjectArgs().getArgList().stream().allMatch(Node::isConcrete);
            return independent && before instanceof OpBGP
                    ? OpSequence.create(call.copy(OpTable.unit()), before)
                    : super.transform(call, before);
        }
    }
}
