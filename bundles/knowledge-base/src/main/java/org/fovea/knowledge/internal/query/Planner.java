package org.fovea.knowledge.internal.query;

import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.query.Query;
import org.apache.jena.query.SortCondition;
import org.apache.jena.sparql.algebra.Algebra;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.TransformCopy;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpSequence;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpTopN;
import org.apache.jena.sparql.algebra.optimize.OptimizerStd;
import org.apache.jena.sparql.algebra.walker.Walker;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprTransformCopy;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.syntax.syntaxtransform.QueryTransformOps;
import org.apache.jena.sparql.util.Context;
import org.fovea.knowledge.internal.spatial.Search;

/** Has Jena compile and optimise a query into a plan that a {@link PlanExecutor} can run with any arguments. */
final class Planner extends OptimizerStd {
    private final Arguments arguments;

    private Planner(Context context, Arguments arguments) {
        super(context);
        this.arguments = arguments;
    }

    /** The stand-ins go into the syntax tree, so they reach every part of the query. */
    static Op plan(Query query, Arguments arguments, Context context) {
        Op plain;
        // Jena's syntax trees fill in some of their fields when they are first read.
        synchronized (query) {
            plain = Algebra.compile(QueryTransformOps.replaceVars(query, arguments.standIns()));
        }
        Planner planner = new Planner(context, arguments);
        return Transformer.transform(planner.new SortKeys(), planner.new Constants(), planner.rewrite(plain));
    }

    /** A stand-in looks like a constant, but is none. */
    @Override
    protected Op transformExprConstantFolding(Op plan) {
        return arguments.hasStandIns() ? plan : super.transformExprConstantFolding(plan);
    }

    @Override
    protected Op transformPropertyFunctions(Op plan) {
        return Transformer.transform(new SearchFirst(), super.transformPropertyFunctions(plan));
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

    /** Makes expressions look their stand-ins up. */
    private final class Constants extends ExprTransformCopy {
        @Override
        public Expr transform(NodeValue constant) {
            return arguments.isStandIn(constant.asNode()) ? new ArgumentValue(constant.asNode()) : constant;
        }
    }

    /** Jena's transformer passes over the keys of a sort that has a limit. */
    private final class SortKeys extends TransformCopy {
        @Override
        public Op transform(OpTopN top, Op sorted) {
            List<SortCondition> keys = top.getConditions().stream()
                    .map(key -> new SortCondition(
                            Walker.transform(key.getExpression(), this, new Constants()), key.getDirection()))
                    .toList();
            return new OpTopN(sorted, top.getLimit(), keys);
        }
    }
}
