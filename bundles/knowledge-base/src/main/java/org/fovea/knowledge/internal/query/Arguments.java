package org.fovea.knowledge.internal.query;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.jena.datatypes.BaseDatatype;
import org.apache.jena.datatypes.RDFDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.rdf.model.impl.Util;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.sparql.util.Symbol;

/**
 * The values of one call of a query. A plan is made with stand-ins in their place, so that it serves other calls too. A
 * stand-in is of the same kind as its value, as far as Jena's optimiser tells kinds apart: node, string or other literal.
 */
final class Arguments {
    private static final Symbol IN_CONTEXT = Symbol.create(Arguments.class.getName());
    /** No IRI can start like this. */
    private static final String MARK = "\0argument:";

    private static final RDFDatatype OPAQUE = new BaseDatatype(MARK);

    private final Map<Var, Node> standIns = new HashMap<>();
    private final Map<Node, Node> values = new HashMap<>();
    private final Map<Node, NodeValue> evaluated = new HashMap<>();

    /** Values that shape the plan get no stand-in. */
    Arguments(Map<Var, Node> given, Predicate<Node> shapesPlan) {
        given.forEach((variable, value) -> {
            if (shapesPlan.test(value)) {
                standIns.put(variable, value);
            } else {
                Node standIn = standIn(MARK + variable.getVarName(), value);
                standIns.put(variable, standIn);
                values.put(standIn, value);
            }
        });
    }

    static Arguments of(Context context) {
        return context.get(IN_CONTEXT);
    }

    void putInto(Context context) {
        context.set(IN_CONTEXT, this);
    }

    /** What to plan with. Equal for all calls that can share a plan. */
    Map<Var, Node> standIns() {
        return standIns;
    }

    boolean hasStandIns() {
        return !values.isEmpty();
    }

    boolean isStandIn(Node term) {
        return values.containsKey(term);
    }

    /** Any term but a stand-in is its own value. */
    Node valueOf(Node term) {
        return values.getOrDefault(term, term);
    }

    /** The same for expressions, which ask row after row. */
    NodeValue evaluated(Node standIn) {
        return evaluated.computeIfAbsent(standIn, first -> NodeValue.makeNode(valueOf(first)));
    }

    private static Node standIn(String name, Node value) {
        if (!value.isLiteral()) {
            return NodeFactory.createURI(name);
        }
        return Util.isSimpleString(value)
                ? NodeFactory.createLiteralString(name)
                : NodeFactory.createLiteralDT(name, OPAQUE);
    }
}
