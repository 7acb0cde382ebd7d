package org.fovea.knowledge.internal.query;

import org.apache.jena.graph.Node;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.expr.nodevalue.NodeValueNode;
import org.apache.jena.sparql.function.FunctionEnv;

/** A stand-in in an expression of a finished plan. It evaluates to the value that the running call has for it. */
final class ArgumentValue extends NodeValueNode {
    private static final long serialVersionUID = 1;

    ArgumentValue(Node standIn) {
        super(standIn);
    }

    @Override
    public NodeValue eval(Binding row, FunctionEnv environment) {
        return Arguments.of(environment.getContext()).evaluated(asNode());
    }
}
