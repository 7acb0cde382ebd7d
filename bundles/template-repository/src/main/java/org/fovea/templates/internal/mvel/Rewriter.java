package org.fovea.templates.internal.mvel;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Limits;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;

/**
 * Writes a block's statements out again in the form that MVEL reads reliably: no comments, a {@code ;} between
 * statements, and braces around every body. A call before each statement notes where the run is, for errors.
 */
final class Rewriter {
    private static final Set<String> LOOPS = Set.of("for", "foreach", "while", "until");
    private static final Map<String, String> LACKING = Map.of(
            "break", "use a flag in the loop's condition, or return",
            "continue", "put the rest of the loop's body into an if",
            "switch", "use if and else if",
            "try", "test for the fault before it happens",
            "throw", "end the situation with a termination rule");

    private final Code code;
    private final Imports imports;
    private final Diagnostics diagnostics;
    private final StringBuilder out = new StringBuilder();
    private final NameCheck names;
    private final ExpressionWriter expressions;
    private final AssignmentWriter assignments;

    Rewriter(Code code, Imports imports, Locals locals, Diagnostics diagnostics) {
        this.code = code;
        this.imports = imports;
        this.diagnostics = diagnostics;
        this.names = new NameCheck(code, imports, locals, diagnostics);
        this.expressions = new ExpressionWriter(code, names, diagnostics, out);
        this.assignments = new AssignmentWriter(code, names, expressions, out);
    }

    String rewrite() {
        statements(0, code.size(), 0);
        return out.toString();
    }

    List<Overloads> overloads() {
        return expressions.overloads();
    }

    private void statements(int from, int to, int depth) {
        int start = out.length();
        int at = from;
        while (at < to) {
            if (code.has(at, ";")) {
                at++;
            } else if (code.has(at, "import") || code.has(at, "import_static")) {
                at = declareImport(at, to);
            } else {
                out.append(out.length() > start ? "; " : "");
                at = statement(at, to, depth);
            }
        }
    }

    /** Gives the index after the statement. */
    private int statement(int at, int to, int depth) {
        Token token = code.get(at);
        if (depth > Limits.NESTING) {
            diagnostics.error(code.at(at), "too-deep", "statements may nest at most " + Limits.NESTING + " deep");
            return to;
        }
        out.append(marker(at)).append("; ");
        if (token.is("if") || token.isIn(LOOPS)) {
            if (!code.has(at + 1, "(")) {
                return fail(at + 1, to, "expected '(' after '" + token.text() + "'", null);
            }
            return token.is("if") ? choice(at, to, depth) : loop(at, to, depth);
        }
        if (token.is("do")) {
            return repetition(at, to, depth);
        }
        if ((token.is("def") || token.is("function")) && code.get(at + 1).isWord()) {
            return function(at, to, depth);
        }
        if (token.is("else")) {
            return fail(at, to, "this 'else' has no 'if'", null);
        }
        if (LACKING.containsKey(token.text())) {
            return fail(at, to, "MVEL has no '" + token.text() + "'", LACKING.get(token.text()));
        }
        int end = endOfStatement(at, to);
        assignments.write(at, end);
        out.append(token.is("return") && end == at + 1 ? " null" : "");
        return end;
    }

    private int choice(int first, int to, int depth) {
        int at = first;
        while (true) {
            int close = code.partner(at + 1);
            out.append(at == first ? "if ((" : "if (" + marker(at) + " && (");
            expressions.write(at + 2, close);
            out.append(")) ");
            int end = body(close + 1, to, depth, "");
            int next = code.has(end, ";", "else") ? end + 1 : end;
            if (next >= to || !code.has(next, "else")) {
                return end;
            }
            out.append(" else ");
            if (!code.has(next + 1, "if", "(")) {
                return body(next + 1, to, depth, "");
            }
            at = next + 1;
        }
    }

    private int loop(int at, int to, int depth) {
        int close = code.partner(at + 1);
        List<Integer> semicolons = within(at + 1, ";");
        List<Integer> colons = within(at + 1, ":");
        if (!code.get(at).text().startsWith("for")) {
            out.append(code.get(at).text()).append(" (");
            expressions.write(at + 2, close);
        } else if (semicolons.size() == 2) {
            out.append("for (");
            expressions.writeIfAny(at + 2, semicolons.get(0), "");
            out.append("; ");
            expressions.writeIfAny(semicolons.get(0) + 1, semicolons.get(1), "true");
            out.append("; ");
            expressions.writeIfAny(semicolons.get(1) + 1, close, "true");
        } else if (!colons.isEmpty() && Words.isName(code, colons.get(0) - 1)) {
            out.append("foreach (" + code.get(colons.get(0) - 1).text() + " : " + Run.NAME + ".each(");
            expressions.write(colons.get(0) + 1, close);
            out.append(")");
        } else {
            return fail(
                    at + 1,
                    to,
                    "expected (name : values) after '" + code.get(at).text() + "'",
                    null);
        }
        out.append(") ");
        return body(close + 1, to, depth, marker(at));
    }

    private int repetition(int at, int to, int depth) {
        out.append("do ");
        int end = body(at + 1, to, depth, marker(at));
        if (!code.has(end, "while", "(") && !code.has(end, "until", "(")) {
            return fail(end, to, "expected 'while (' or 'until (' after the body of 'do'", null);
        }
        out.append(' ').append(code.get(end).text()).append(" (");
        expressions.write(end + 2, code.partner(end + 1));
        out.append(')');
        return code.partner(end + 1) + 1;
    }

    private int function(int at, int to, int depth) {
        int open = code.has(at + 2, "(") ? code.partner(at + 2) + 1 : at + 2;
        out.append("def ").append(code.get(at + 1).text()).append('(');
        for (int i = at + 3; i < open - 1; i++) {
            if (!(code.get(i).is(",")
                    ? code.get(i - 1).isWord() && code.get(i + 1).isWord()
                    : code.get(i).isWord())) {
                return fail(i, to, "expected the name of a parameter", null);
            }
            // A type before a name is left out: MVEL would take it for one more parameter.
            out.append(
                    code.get(i).isWord() && code.get(i + 1).isWord()
                            ? ""
                            : code.get(i).text());
        }
        out.append(") ");
        return code.has(open, "{")
                ? body(open, to, depth, "")
                : fail(open, to, "expected the function's body in '{' and '}'", null);
    }

    /** Writes one statement or a block of them, and then {@code last}. */
    private int body(int at, int to, int depth, String last) {
        if (at >= to) {
            return fail(at, to, "expected a statement or '{'", null);
        }
        out.append("{ ");
        int start = out.length();
        int end = at + 1;
        if (code.has(at, "{")) {
            end = code.partner(at) + 1;
            statements(at + 1, end - 1, depth + 1);
        } else if (!code.has(at, ";")) {
            end = statement(at, to, depth + 1);
        }
        if (out.length() == start) {
            out.append(last.isEmpty() ? "null" : last);
        } else if (!last.isEmpty()) {
            out.append("; ").append(last);
        }
        out.append(" }");
        return end;
    }

    /** A statement ends at a {@code ;}, or at a line break after which it cannot go on. */
    private int endOfStatement(int from, int to) {
        int at = from;
        while (at < to && !code.has(at, ";")) {
            Token token = code.get(at);
            boolean complete = at > from && (Words.endsOperand(code, at - 1) || code.has(at - 1, "return"));
            boolean fresh = (token.isWord() && !Words.isInfix(code, at))
                    || Words.isLiteral(token)
                    || token.is("!")
                    || token.is("++")
                    || token.is("--")
                    || token.is("[")
                    || token.is("(");
            boolean valueOfReturn = code.has(at - 1, "return") && !token.isIn(Words.PREFIX);
            if (complete
                    && !valueOfReturn
                    && ((token.startsLine() && fresh) || (token.is("else") && !code.has(at - 1, "}")))) {
                break;
            }
            at = token.opens() ? code.partner(at) + 1 : at + 1;
        }
        return at;
    }

    private int declareImport(int at, int to) {
        int first = code.has(at + 1, "static") ? at + 2 : at + 1;
        int end = first;
        StringBuilder name = new StringBuilder();
        while (end < to
                && !code.has(end, ";")
                && (end == first || !code.get(end).startsLine())) {
            name.append(code.get(end++).text());
        }
        if (name.length() > NameCheck.LONGEST_NAME || !imports.add(name.toString())) {
            diagnostics.error(
                    code.at(first),
                    "unknown-class",
                    "there is no class " + Diagnostics.brief(name.toString()),
                    NameCheck.WHERE_CLASSES_COME_FROM);
            names.trust(code.get(end - 1).text());
        }
        return end;
    }

    private List<Integer> within(int open, String symbol) {
        return IntStream.range(open + 1, code.partner(open))
                .filter(i -> code.has(i, symbol) && code.enclosing(i) == open)
                .boxed()
                .toList();
    }

    private static String marker(int token) {
        return Run.NAME + ".at(" + token + ")";
    }

    private int fail(int at, int to, String message, @Nullable String hint) {
        diagnostics.error(code.at(at), "mvel", message, hint);
        return to;
    }
}
