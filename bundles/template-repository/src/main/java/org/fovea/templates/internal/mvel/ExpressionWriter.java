package org.fovea.templates.internal.mvel;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fovea.templates.internal.parser.Literals;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;

/** Checks an expression token by token and writes it out. MVEL itself lets many slips pass, or fails on them late. */
final class ExpressionWriter {
    private static final Pattern NUMBER =
            Pattern.compile("0[xX]\\p{XDigit}++[lL]?|\\d++[lLI]?|[\\d.]++(?:[eE][+-]?\\d++)?[dDfFB]?");

    private final Code code;
    private final NameCheck names;
    private final Diagnostics diagnostics;
    private final StringBuilder out;
    private final List<Overloads> overloads = new ArrayList<>();

    ExpressionWriter(Code code, NameCheck names, Diagnostics diagnostics, StringBuilder out) {
        this.code = code;
        this.names = names;
        this.diagnostics = diagnostics;
        this.out = out;
    }

    List<Overloads> overloads() {
        return List.copyOf(overloads);
    }

    void writeIfAny(int from, int to, String otherwise) {
        if (from == to) {
            out.append(otherwise);
        } else {
            write(from, to);
        }
    }

    void write(int from, int to) {
        if (from == to) {
            diagnostics.error(code.at(from), "mvel", "a value is missing here");
        }
        Arithmetic arithmetic = new Arithmetic(code, names.functions(), from, to);
        ObjectCalls calls = new ObjectCalls(code, names, from, to);
        int at = from;
        while (at < to) {
            if (!isSound(at, from, to)) {
                return;
            }
            out.append(at > from && needsBlank(at) ? " " : "");
            out.append(arithmetic.before(at)).append(calls.before(at));
            String call = calls.instead(at);
            if (call != null) {
                out.append(call);
                at += 3;
                continue;
            }
            String operator = arithmetic.instead(at);
            int next = operator == null ? token(at) : at + 1;
            out.append(operator == null ? "" : operator).append(arithmetic.after(next - 1));
            at = next;
        }
    }

    /** MVEL runs operators together: it reads {@code x=-2} as {@code x -= 2}. */
    private boolean needsBlank(int at) {
        boolean written = code.get(at).start() > code.get(at - 1).end();
        return (written || Words.isInfix(code, at - 1) || Words.isInfix(code, at)) && !code.isMember(at) && !isDot(at);
    }

    private int token(int at) {
        Token token = code.get(at);
        if (token.is("isdef") && code.get(at + 1).isVariable()) {
            out.append("CONTEXT.has(\"").append(code.get(at + 1).text()).append("\")");
            return at + 2;
        }
        if (Words.isName(code, at) && !code.isMember(at)) {
            return name(at);
        }
        if (code.has(at, "[", ":", "]")) {
            out.append("new java.util.HashMap()");
            return at + 3;
        }

        out.append(token.text().startsWith(".") && Words.isLiteral(token) ? "0" : "")
                .append(token.text());
        return at + 1;
    }

    private int name(int at) {
        String word = code.get(at).text();
        if (names.isCollisionAction(word)) {
            names.resolveType("CollisionAction");
            out.append("CollisionAction.").append(word);
            return at + 1;
        }
        if (code.isBareModelCall(at)) {
            out.append("CONTEXT.").append(word);
            return at + 1;
        }
        NameCheck.Type type = names.check(at);
        if (type == null) {
            out.append(word);
            return at + 1;
        }
        int end = type.end();
        int arity = code.has(end, ".") && code.has(end + 2, "(") ? names.arity(end + 2) : 0;
        Overloads choice = arity == 1 || arity == 2
                ? Overloads.of(type.type(), code.get(end + 1).text(), arity)
                : null;
        if (choice != null) {
            out.append(Run.NAME + ".call" + arity + "(" + overloads.size() + ", ");
            overloads.add(choice);
            return end + 3;
        }
        IntStream.range(at, end).forEach(i -> out.append(code.get(i).text()));
        int afterGenerics = afterTypeArguments(end);
        out.append(afterGenerics > end && code.get(afterGenerics).isWord() ? " " : "");
        return afterGenerics;
    }

    /** MVEL has no generics, but people who know Java write them. */
    private int afterTypeArguments(int open) {
        int depth = 0;
        for (int at = open; code.has(open, "<"); at++) {
            Token token = code.get(at);
            if (token.is("<")) {
                depth++;
            } else if (token.text().matches(">++")) {
                depth -= token.text().length();
            } else if (!token.isWord() && !token.is(",") && !token.is(".") && !token.is("?")) {
                break;
            }
            if (depth <= 0) {
                return at + 1;
            }
        }
        return open;
    }

    private boolean isSound(int at, int from, int to) {
        Token token = code.get(at);
        boolean afterOperand = at > from && Words.endsOperand(code, at - 1);
        boolean beforeOperand = at + 1 < to && Words.startsOperand(code, at + 1);
        if (token.type() == Token.Type.PLACEHOLDER) {
            return fail(
                    at,
                    "placeholders belong in rules and queries",
                    "write $$" + token.text().replaceAll("[${}]", "").strip());
        }
        if (token.type() == Token.Type.NUMBER && !NUMBER.matcher(token.text()).matches()) {
            String hint = Literals.seconds(token.text())
                    .map(seconds -> "MVEL counts in seconds: write " + seconds)
                    .orElse(null);
            return fail(at, "'" + Diagnostics.brief(token.text()) + "' is not a number", hint);
        }
        if (token.type() == Token.Type.SYMBOL
                && !token.opens()
                && !token.closes()
                && !token.is(";")
                && !token.isIn(Words.BINARY)
                && !token.isIn(Words.UNARY)) {
            return fail(
                    at,
                    "'" + token.text() + "' has no meaning in MVEL",
                    token.is("->") ? "use foreach instead of a lambda" : null);
        }
        if (Words.isInfix(code, at) && !afterOperand && !token.isIn(Words.UNARY)) {
            return fail(
                    at,
                    "a value is missing before '" + token.text() + "'",
                    token.is("#") ? "a comment starts with //" : null);
        }
        if (isDot(at) && !code.get(at + 1).isWord() && !code.has(at + 1, "{")) {
            return fail(at, "a name is missing after '.'", null);
        }
        boolean needsOperand = Words.isInfix(code, at)
                || (token.isIn(Words.UNARY) && !Words.endsOperand(code, at))
                || (token.is("new") && !code.isMember(at));
        if (needsOperand && !beforeOperand) {
            return fail(at, "a value is missing after '" + token.text() + "'", null);
        }
        if (token.is("(")
                && code.has(at + 1, ")")
                && !afterOperand
                && !code.get(at - 1).isWord()
                && !code.get(at - 1).text().endsWith(">")) {
            return fail(at + 1, "a value is missing here", null);
        }
        if (afterOperand && (Words.isName(code, at) || Words.isLiteral(token)) && !mayFollowOperand(at)) {
            return fail(at, "an operator or ';' is missing before '" + Diagnostics.brief(token.text()) + "'", null);
        }
        return true;
    }

    /** As the name in a declaration, after a cast, or as a statement inside a nested block. */
    private boolean mayFollowOperand(int at) {
        Token before = code.get(at - 1);
        if (before.is(")")) {
            int open = code.partner(at - 1);
            return !Words.isName(code, open - 1)
                    && (code.get(at - 2).isWord()
                            || code.has(at - 2, "]")
                            || code.get(open - 1).isWord());
        }
        boolean afterType =
                (before.isWord() && !before.isVariable() && !before.isIn(Words.LITERALS)) || code.has(at - 2, "[", "]");
        boolean declares = code.has(at + 1, "=")
                || code.has(at + 1, ";")
                || code.has(at + 1, ":")
                || code.get(at + 1).startsLine();
        return before.is("}") || (afterType && code.get(at).isWord() && declares && !names.isLocal(before.text()));
    }

    private boolean isDot(int at) {
        return code.has(at, ".") || code.has(at, ".?");
    }

    private boolean fail(int at, String message, @Nullable String hint) {
        diagnostics.error(code.at(at), "mvel", message, hint);
        return false;
    }
}
