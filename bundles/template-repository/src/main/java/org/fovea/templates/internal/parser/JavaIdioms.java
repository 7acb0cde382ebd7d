package org.fovea.templates.internal.parser;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.engine.Equality;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.Times;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;

/**
 * Plans edits to the Java of a rule, so that it can treat events, times, answers and placeholders as the rest of a
 * template does. Without them Java would refuse {@code $e.value}, and find {@code $count == $${{n}}} false.
 */
final class JavaIdioms {
    private static final String EVENT = MeasurementEvent.class.getSimpleName();
    private static final Set<String> FIELDS = Set.of("node", "time", "timestamp", "value", "text", "fields");
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%");

    /** What ends an operand of {@code ==}, apart from brackets. */
    private static final Set<String> LOOSER =
            Set.of("==", "!=", "&&", "||", "&", "|", "^", "?", ":", ",", ";", "=", "+=", "&=", "|=", "->", "return");

    private final Code code;
    private final int then;
    private final Set<String> events = new HashSet<>();
    private final Set<String> times = new HashSet<>();
    private final Map<Integer, String> before = new HashMap<>();
    private final Map<Integer, String> instead = new HashMap<>();
    private final Map<Integer, String> after = new HashMap<>();

    JavaIdioms(Code code) {
        this.code = code;
        this.then = IntStream.range(0, code.size())
                .filter(at -> code.has(at, "then") && code.enclosing(at) < 0)
                .findFirst()
                .orElse(code.size());
        if (IntStream.range(0, then).noneMatch(at -> code.has(at, "dialect", "\"mvel\""))) {
            IntStream.range(0, code.size()).forEach(this::noteDeclaration);
            // Each edit goes around those before it.
            IntStream.range(0, code.size()).filter(this::isJava).forEach(this::planOperand);
            IntStream.range(0, code.size()).filter(this::isStatementOrEval).forEach(this::planComparison);
            IntStream.range(then, code.size()).forEach(this::planDeclaration);
        }
        InterruptChecks.in(code).forEach((at, check) -> after.merge(at, check, String::concat));
    }

    @Nullable
    String before(int token) {
        return before.get(token);
    }

    @Nullable
    String instead(int token) {
        return instead.get(token);
    }

    @Nullable
    String after(int token) {
        return after.get(token);
    }

    private void noteDeclaration(int at) {
        if (code.has(at + 1, ":", EVENT, "(") || code.has(at - 1, EVENT)) {
            events.add(code.get(at).text());
        } else if (at < then
                && code.has(at + 1, ":", "time")
                && !code.has(at, "window")
                && !code.get(at + 3).isIn(ARITHMETIC)) {
            times.add(code.get(at).text());
        }
    }

    private void planOperand(int at) {
        Token token = code.get(at);
        if (token.isIn(FIELDS) && code.has(at - 1, ".") && !code.has(at + 1, "(") && endsEvent(at - 2)) {
            String name = token.text();
            instead.put(at, "get" + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "()");
        }
        int time = endOfTime(at);
        if (time >= 0 && isJoinedToText(at, time)) {
            wrap(at, time, Times.class.getName() + ".format(Math.round(1000.0 * ", "))");
        }
        if (code.has(at - 3, "(", "String", ")", "CONTEXT", ".", "queryScalar", "(")) {
            wrap(at, code.partner(at + 3), "java.util.Objects.toString(", ", null)");
        }
    }

    private void planComparison(int at) {
        if (!code.has(at, "==") && !code.has(at, "!=")) {
            return;
        }
        int first = at;
        while (first - 1 != then
                && !code.get(first - 1).opens()
                && !code.has(first - 1, "}")
                && !code.get(first - 1).isIn(LOOSER)) {
            first = code.get(first - 1).closes() ? code.partner(first - 1) : first - 1;
        }
        int last = at;
        while (last + 1 < code.size()
                && !code.get(last + 1).closes()
                && !code.get(last + 1).isIn(LOOSER)) {
            last = code.get(last + 1).opens() ? code.partner(last + 1) : last + 1;
        }
        boolean chained = Stream.of(first - 1, last + 1).anyMatch(i -> code.has(i, "==") || code.has(i, "!="));
        boolean unboxes = isOnly(first, at - 1, Token.Type.NUMBER) || isOnly(at + 1, last, Token.Type.NUMBER);
        if (first < at && last > at && !chained && !unboxes && (isObject(first, at - 1) || isObject(at + 1, last))) {
            instead.put(at, ",");
            wrap(first, last, (code.has(at, "==") ? "" : "!") + Equality.class.getName() + ".holds(", ")");
        }
    }

    private void planDeclaration(int at) {
        if (code.has(at - 3, "long") && code.has(at - 1, "=")) {
            int end = at;
            while (end < code.size()
                    && !code.has(end, ";")
                    && !code.has(end, ",")
                    && !code.get(end).closes()) {
                end = code.get(end).opens() ? code.partner(end) + 1 : end + 1;
            }
            if (IntStream.range(at, end).anyMatch(i -> endOfTime(i) >= 0)) {
                wrap(at, end - 1, "(long) (", ")");
            }
        }
        boolean answer = code.has(at, "CONTEXT", ".", "querySet", "(");
        int last = answer ? code.partner(at + 3) : at;
        if (code.has(at - 5, "for", "(", "String") && code.has(at - 1, ":") && code.has(last + 1, ")")) {
            if (answer || code.get(at).type() == Token.Type.PLACEHOLDER) {
                wrap(at, last, "(Iterable<String>) (Object) (", ")");
            }
        } else if (answer && code.has(at - 3, ">") && code.has(at - 1, "=") && code.has(last + 1, ";")) {
            wrap(at, last, "(java.util.Set) (", ")");
        }
    }

    /** Whether an event's variable, or a cast to an event, ends here. */
    private boolean endsEvent(int at) {
        return code.has(at, ")")
                ? code.has(code.partner(at) + 1, "(", EVENT, ")")
                : code.get(at).isIn(events) && !code.isMember(at);
    }

    /** The last token of the time in seconds that starts here, or -1. */
    private int endOfTime(int at) {
        if (!code.get(at).isWord() || code.isMember(at)) {
            return -1;
        }
        boolean event = code.get(at).isIn(events);
        if ((event || code.has(at, "CONTEXT")) && code.has(at + 1, ".", "getTime", "(", ")")) {
            return at + 4;
        }
        if (event && code.has(at + 1, ".", "time")) {
            return at + 2;
        }
        return code.get(at).isIn(times) ? at : -1;
    }

    private boolean isJoinedToText(int first, int last) {
        Token previous = code.get(first - 1);
        Token next = code.get(last + 1);
        return previous.is("+")
                ? code.get(first - 2).isString() && (next.is("+") || !next.isIn(ARITHMETIC))
                : next.is("+") && code.get(last + 2).isString() && !previous.isIn(ARITHMETIC) && !previous.is(")");
    }

    private boolean isObject(int first, int last) {
        return isOnly(first, last, Token.Type.PLACEHOLDER)
                || (first == last && code.get(first).text().startsWith("\""));
    }

    private boolean isOnly(int first, int last, Token.Type type) {
        return first == last && code.get(first).type() == type;
    }

    /** All but the constraints of patterns, which are MVEL. */
    private boolean isJava(int at) {
        return isStatementOrEval(at)
                || brackets(at).noneMatch(open -> code.get(open - 1).text().matches("\\p{Lu}.*"));
    }

    private boolean isStatementOrEval(int at) {
        return at > then || brackets(at).anyMatch(open -> code.has(open - 1, "eval"));
    }

    private IntStream brackets(int at) {
        return IntStream.iterate(code.enclosing(at), open -> open >= 0, code::enclosing);
    }

    private void wrap(int first, int last, String opening, String closing) {
        before.merge(first, opening, (inner, outer) -> outer + inner);
        after.merge(last, closing, String::concat);
    }
}
