package org.fovea.knowledge.internal.spatial;

import org.apache.jena.sparql.expr.ExprEvalException;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.function.FunctionBase2;
import org.fovea.api.knowledge.Position;
import org.fovea.knowledge.internal.graph.Vocabulary;

/** {@code fsp:distance(?a, ?b)}: the metres between two nodes, or no value if one has no position. */
public final class DistanceFunction extends FunctionBase2 {
    public static final String IRI = Vocabulary.MODEL + "distance";

    private final Positions positions;

    public DistanceFunction(Positions positions) {
        this.positions = positions;
    }

    @Override
    public NodeValue exec(NodeValue a, NodeValue b) {
        Position from = positions.of(a.asNode());
        Position to = positions.of(b.asNode());
        if (from == null || to == null) {
            throw new ExprEvalException("a node has no position");
        }
        return NodeValue.makeDouble(from.metresTo(to));
    }
}
