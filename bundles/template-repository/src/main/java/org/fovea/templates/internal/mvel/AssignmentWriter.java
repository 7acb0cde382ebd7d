package org.fovea.templates.internal.mvel;

import java.util.Map;
import org.fovea.templates.internal.text.Code;

/**
 * Writes declarations and updates as plain assignments. MVEL refuses a declaration when a loop comes to it again, and
 * cannot update an element, as in {@code counts[node] += 1}.
 */
final class AssignmentWriter {
    private static final Map<String, String> UPDATES = Map.of(
            "+=", "plus", "-=", "minus", "*=", "times", "/=", "over", "%=", "modulo", "++", "plus", "--", "minus", "|=",
            "or", "&=", "and", "^=", "xor");

    private final Code code;
    private final NameCheck names;
    private final ExpressionWriter expressions;
    private final StringBuilder out;

    AssignmentWriter(Code code, NameCheck names, ExpressionWriter expressions, StringBuilder out) {
        this.code = code;
        this.names = names;
        this.expressions = expressions;
        this.out = out;
    }

    /** Writes any statement that has no body. */
    void write(int from, int to) {
        if (code.has(from, "final") && from + 1 < to && code.get(from + 1).isWord()) {
            write(from + 1, to);
            return;
        }
        int operator = from;
        while (operator < to && !code.has(operator, "=") && !code.get(operator).isIn(UPDATES.keySet())) {
            operator++;
        }
        boolean steps = code.has(operator, "++") || code.has(operator, "--");
        boolean whole =
                operator < to && steps == (operator == to - 1) && code.enclosing(operator) == code.enclosing(from);
        if (whole && !code.has(operator, "=") && isPlace(from, operator)) {
            update(from, operator, to);
        } else if (!(whole && code.has(operator, "=") && declare(from, operator, to))) {
            expressions.write(from, to);
        }
    }

    /** A variable, perhaps with fields and indices after it. */
    private boolean isPlace(int from, int to) {
        int at = from + 1;
        while (at < to
                && (code.has(at, "[") || (code.has(at, ".") && code.get(at + 1).isWord()))) {
            at = code.has(at, "[") ? code.partner(at) + 1 : at + 2;
        }
        return at == to && Words.isName(code, from);
    }

    private void update(int from, int operator, int to) {
        expressions.write(from, operator);
        out.append(" = " + Run.NAME + ".of(");
        expressions.write(from, operator);
        out.append(").").append(UPDATES.get(code.get(operator).text())).append('(');
        expressions.writeIfAny(operator + 1, to, "1");
        out.append(").value()");
    }

    /** In a function a declaration stays, since it hides a variable outside. An array's stays to give it its type. */
    private boolean declare(int from, int operator, int to) {
        int name = operator - 1;
        boolean afterType =
                code.get(name - 1).isWord() || code.get(name - 1).text().endsWith(">");
        if (name <= from
                || !afterType
                || !Words.isName(code, name)
                || !Words.isName(code, from)
                || Locals.inFunction(code, from)) {
            return false;
        }
        NameCheck.Type type = names.check(from);
        if (type == null) {
            return false;
        }
        boolean converts = type.type().isPrimitive();
        out.append(code.get(name).text()).append(converts ? " = (" + type.type().getName() + ") (" : " = ");
        expressions.write(operator + 1, to);
        out.append(converts ? ")" : "");
        return true;
    }
}
