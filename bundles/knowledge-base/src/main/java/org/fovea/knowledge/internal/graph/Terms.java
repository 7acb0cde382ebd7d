package org.fovea.knowledge.internal.graph;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.expr.NodeValue;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** Converts between RDF terms and the plain values of templates. Any thread. */
public final class Terms {
    private static final String BLANK = "_:";
    private static final Pattern BRACKETED_IRI = Pattern.compile("<[A-Za-z][A-Za-z0-9+.-]*:[^<>\\s]*>");

    private final CompactGraph graph;
    private final Prefixes prefixes;
    /** One string per node, however many answers and areas hold it. */
    private final AtomicReferenceArray<@Nullable String> names;

    public Terms(CompactGraph graph, Prefixes prefixes) {
        this.graph = graph;
        this.prefixes = prefixes;
        this.names = new AtomicReferenceArray<>(graph.termCount());
    }

    public static boolean isBlank(String name) {
        return name.startsWith(BLANK);
    }

    public String name(Node node) {
        int number = graph.numberOf(node);
        if (number == CompactGraph.ABSENT) {
            return spell(node);
        }
        String name = names.get(number);
        if (name == null) {
            name = spell(node);
            names.set(number, name);
        }
        return name;
    }

    /** The node that a name stands for, or null if it is mere text. */
    public @Nullable Node node(String name) {
        String iri = prefixes.expand(name);
        Node node = iri != null
                ? NodeFactory.createURI(iri)
                : isBlank(name) ? NodeFactory.createBlankNode(name.substring(BLANK.length())) : null;
        if (node == null || graph.numberOf(node) != CompactGraph.ABSENT) {
            return node;
        }
        return BRACKETED_IRI.matcher(name).matches() ? node : null;
    }

    /** The nodes that a local name stands for after one prefix or another. */
    public Stream<Node> underAnyPrefix(String local) {
        return prefixes.namespaces().keySet().stream()
                .map(prefix -> node(prefix + ":" + local))
                .filter(Objects::nonNull);
    }

    /** A name, String, Long, Double or Boolean. */
    public Object value(Node term) {
        if (!term.isLiteral()) {
            return name(term);
        }
        NodeValue value = NodeValue.makeNode(term);
        if (value.isInteger() && value.getInteger().bitLength() < Long.SIZE) {
            return value.getInteger().longValue();
        }
        if (value.isNumber()) {
            return value.isFloat() && !value.isDecimal()
                    ? Double.parseDouble(Float.toString(value.getFloat()))
                    : value.getDouble();
        }
        return value.isBoolean() ? (Object) value.getBoolean() : term.getLiteralLexicalForm();
    }

    /**
     * The term for a template's value. A fraction becomes the decimal that the user sees, so that arithmetic on it in
     * a query is exact.
     *
     * @param variable what to call the value if it has no term
     */
    public Node term(Object value, String variable) {
        if (value instanceof CharSequence || value instanceof Character) {
            Node node = node(value.toString());
            return node != null ? node : NodeFactory.createLiteralString(value.toString());
        }
        if (value instanceof Boolean truth) {
            return NodeValue.makeBoolean(truth).asNode();
        }
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isFinite(number)
                    ? decimal(new BigDecimal(value.toString()))
                    : NodeValue.makeDouble(number).asNode();
        }
        if (value instanceof BigDecimal number) {
            return decimal(number);
        }
        if (value instanceof Long
                || value instanceof Integer
                || value instanceof Short
                || value instanceof BigInteger) {
            return NodeFactory.createLiteralDT(value.toString(), XSDDatatype.XSDinteger);
        }
        throw new TemplateException(variable + " holds a " + value.getClass().getSimpleName()
                + "; a query takes nodes, text, numbers, booleans and collections of these");
    }

    private static Node decimal(BigDecimal number) {
        return NodeFactory.createLiteralDT(number.toPlainString(), XSDDatatype.XSDdecimal);
    }

    private String spell(Node node) {
        if (node.isURI()) {
            return prefixes.shorten(node.getURI());
        }
        return node.isBlank() ? BLANK + node.getBlankNodeLabel() : node.toString();
    }
}
