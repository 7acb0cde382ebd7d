package org.fovea.rules.internal.expression;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** A checked expression. Evaluating it throws nothing but a Failure, which has its place. Any thread. */
public final class Expression {
    private final Term term;
    private final YamlNode node;
    private volatile @Nullable SourcePosition position;

    private Expression(Term term, YamlNode node) {
        this.term = term;
        this.node = node;
    }

    /** Reads a scalar as an expression, whether YAML has it in quotes or not. */
    public static Expression code(YamlNode node, Scope scope, ValueType wanted) {
        return checked(compile(node, 0, node.text().length(), scope), node, wanted);
    }

    public static Expression condition(YamlNode node, Scope scope) {
        return code(node, scope, Basic.BOOLEAN);
    }

    /** Where text could be meant, a scalar in quotes is text with expressions in braces. A list holds values. */
    public static Expression value(YamlNode node, Scope scope, ValueType wanted) {
        if (node.isNull()) {
            return new Expression(Term.constant(Basic.NOTHING, null), node);
        }
        if (node.isList()) {
            ValueType element = wanted instanceof ValueType.ListOf list ? list.element() : Basic.ANY;
            List<Term> items = node.items().stream()
                    .map(item -> value(item, scope, element).term)
                    .toList();
            return checked(Operators.list(items), node, wanted);
        }
        boolean text = node.isQuoted() && (wanted == Basic.STRING || wanted == Basic.ANY);
        return text ? new Expression(interpolated(node, scope), node) : code(node, scope, wanted);
    }

    private static Term interpolated(YamlNode node, Scope scope) {
        String text = node.text();
        List<Term> parts = new ArrayList<>();
        StringBuilder words = new StringBuilder();
        int next = 0;
        while (next < text.length()) {
            if (text.startsWith("{{", next) || text.startsWith("}}", next)) {
                words.append(text.charAt(next));
                next += 2;
            } else if (text.charAt(next) == '{') {
                int end = text.indexOf('}', next);
                if (end < 0) {
                    throw new InputException(
                            Diagnostic.error(node.positionAt(next), "expression-syntax", "this brace is never closed")
                                    .suggest("write {{ for a brace itself"));
                }
                parts.add(Term.constant(Basic.STRING, words.toString()));
                parts.add(compile(node, next + 1, end, scope));
                words.setLength(0);
                next = end + 1;
            } else {
                words.append(text.charAt(next++));
            }
        }
        parts.add(Term.constant(Basic.STRING, words.toString()));
        return parts.size() == 1
                ? parts.get(0)
                : Term.of(Basic.STRING, environment -> Values.joined(Operators.evaluate(parts, environment), ""));
    }

    private static Term compile(YamlNode node, int from, int to, Scope scope) {
        Source source = new Source(node, from, to);
        return new Compiler(source, scope).visit(source.parse());
    }

    private static Expression checked(Term term, YamlNode node, ValueType wanted) {
        if (!wanted.accepts(term.type())) {
            String hint = null;
            if (wanted == Basic.INTEGER && term.type() == Basic.FLOAT) {
                hint = "use round(...)";
            } else if (wanted == Basic.DURATION && term.type().isNumber()) {
                hint = "a duration has a unit, as in 90s or 15m";
            } else if (wanted == Basic.STRING) {
                hint = "use toString(...)";
            }
            throw node.error("wrong-type", "expected " + wanted + ", but this is " + term.type(), hint);
        }
        return new Expression(term.as(wanted), node);
    }

    public ValueType type() {
        return term.type();
    }

    public List<Guard> guards() {
        return term.guards();
    }

    public boolean isConstant() {
        return term.nature() == Term.Nature.CONSTANT;
    }

    public @Nullable Object evaluate(Environment environment) {
        try {
            return term.evaluate(environment);
        } catch (RuntimeException thrown) {
            throw failure(Failure.of(thrown).problem());
        }
    }

    /** For a value that must be there. */
    public Object require(Environment environment) {
        Object value = evaluate(environment);
        if (value == null) {
            throw failure("this has no value");
        }
        return value;
    }

    public boolean holds(Environment environment) {
        return (Boolean) require(environment);
    }

    /** For an expression of the type duration. */
    public long millis(Environment environment) {
        return ((Duration) require(environment)).toMillis();
    }

    public Failure failure(String problem) {
        SourcePosition known = position;
        if (known == null) {
            known = node.position();
            position = known;
        }
        return new Failure(problem, known);
    }

    public static Map<String, @Nullable Object> evaluate(Map<String, Expression> expressions, Environment environment) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        expressions.forEach((name, expression) -> values.put(name, expression.evaluate(environment)));
        return values;
    }
}
