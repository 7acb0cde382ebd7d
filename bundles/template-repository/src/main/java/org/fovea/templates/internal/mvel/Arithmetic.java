package org.fovea.templates.internal.mvel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;

/**
 * Plans how a block's sums and products become calls on a {@link Calculation}: {@code a + b} turns into
 * {@code of(a).plus(b).value()}. MVEL's own arithmetic folds some constants wrongly, lets ints wrap, passes longs
 * through doubles, and keeps the fraction of some quotients but not of others. Calls of the block's own
 * functions are wrapped too, to count how deep they go.
 */
final class Arithmetic {
    private static final List<Map<String, String>> LEVELS =
            List.of(Map.of("+", "plus", "-", "minus"), Map.of("*", "times", "/", "over", "%", "modulo"));
    /** Operators and keywords that bind more tightly than a product. */
    private static final Set<String> TIGHT = Set.of(".", ".?", "**", "new", "isdef", "def", "function");

    private static final Set<String> TESTS = Set.of("<", ">", "<=", ">=", "==", "!=", "&&", "||", "and", "or", "?");
    private static final Set<String> CASTS = Set.of("int", "long", "float", "double");

    private final Code code;
    private final Set<String> functions;
    private final Map<Integer, String> before = new HashMap<>();
    private final Map<Integer, String> instead = new HashMap<>();
    private final Map<Integer, String> after = new HashMap<>();

    /** For the expression between two tokens. */
    Arithmetic(Code code, Set<String> functions, int from, int to) {
        this.code = code;
        this.functions = functions;
        plan(from, to);
    }

    String before(int token) {
        return before.getOrDefault(token, "");
    }

    @Nullable
    String instead(int token) {
        return instead.get(token);
    }

    String after(int token) {
        return after.getOrDefault(token, "");
    }

    private void plan(int from, int to) {
        int start = from;
        for (int at = from; at < to; at = next(at)) {
            Token token = code.get(at);
            if (token.opens() && !Words.opensPropertyScope(code, at)) {
                plan(at + 1, code.partner(at));
            }
            if (token.isIn(functions) && code.has(at + 1, "(") && !code.isMember(at)) {
                before.put(at, Run.NAME + ".leave(" + Run.NAME + ".enter(), ");
                after.put(code.partner(at + 1), ")");
            }
            boolean looser =
                    (Words.isInfix(code, at) || token.is(";") || (token.isIn(Words.PREFIX) && !code.isMember(at)))
                            && !token.isIn(TIGHT)
                            && LEVELS.stream().noneMatch(level -> level.containsKey(token.text()));
            if (looser || (token.isWord() && code.has(at - 1, "}"))) {
                chain(start, at, 0);
                start = looser ? at + 1 : at;
            }
        }
        chain(start, to, 0);
    }

    private void chain(int from, int to, int level) {
        if (level == LEVELS.size()) {
            operand(from, to);
            return;
        }
        int start = from;
        for (int at = from; at < to; at = next(at)) {
            String method = LEVELS.get(level).get(code.get(at).text());
            if (method != null && at > start && Words.endsOperand(code, at - 1) && !endsCast(at - 1)) {
                instead.put(at, ")." + method + "(");
                chain(start, at, level + 1);
                start = at + 1;
            }
        }
        chain(start, to, level + 1);
        if (start > from) {
            before.merge(from, Run.NAME + ".of(", (inner, outer) -> outer + inner);
            after.merge(to - 1, ").value()", String::concat);
        }
    }

    private void operand(int from, int to) {
        Token last = code.get(to - 1);
        boolean constant = to - from == (code.has(from, "-") ? 2 : 1)
                && (Words.isLiteral(last) || last.is("true") || last.is("false"));
        boolean tested = code.get(to).isIn(TESTS) || code.has(from - 1, "&&") || code.has(from - 1, "||");
        if (constant && tested) {
            // Hidden from constant folding, which goes wrong in conditions too.
            before.put(from, Run.NAME + ".of(");
            after.put(to - 1, ").value()");
        } else if (to - from > 1 && code.has(from, "+")) {
            // MVEL has no plus sign.
            instead.put(from, "");
        } else if (to - from > 1 && code.has(from, "-") && code.get(from + 1).type() != Token.Type.NUMBER) {
            instead.put(from, Run.NAME + ".of(-1).times(");
            after.merge(to - 1, ").value()", String::concat);
        }
    }

    private boolean endsCast(int at) {
        return code.has(at, ")") && code.get(at - 1).isIn(CASTS) && code.has(at - 2, "(");
    }

    private int next(int at) {
        return code.get(at).opens() ? code.partner(at) + 1 : at + 1;
    }
}
