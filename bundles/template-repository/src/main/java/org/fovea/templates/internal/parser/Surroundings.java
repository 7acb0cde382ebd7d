package org.fovea.templates.internal.parser;

import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;

/** Tells from the tokens around a value placeholder what a rule does with it. */
final class Surroundings {
    private static final Set<String> TEMPORAL = Set.of(
            "after",
            "before",
            "coincides",
            "during",
            "finishedby",
            "finishes",
            "includes",
            "meets",
            "metby",
            "overlappedby",
            "overlaps",
            "startedby",
            "starts");
    private static final Set<String> NUMERIC = Set.of("+", "-", "*", "/", "%", "<", ">", "<=", ">=", "+=", "-=", "*=");
    private static final Set<String> EQUALITY = Set.of("==", "!=");
    private static final Set<String> LOGICAL = Set.of("&&", "||", "!", "?");
    private static final Set<String> NUMBER_FIELDS =
            Set.of("value", "time", "timestamp", "doubleValue", "intValue", "longValue");
    private static final Set<String> TEXT_FIELDS = Set.of("node", "text");
    private static final Set<String> PASSING = Set.of("publish", "publishIndication", "set", "addToSet");
    private static final Set<String> QUERIES = Set.of("querySet", "queryScalar");
    private static final Map<String, RuleText.Use> DECLARED =
            Map.of("String", RuleText.Use.STRING, "boolean", RuleText.Use.TRUTH);

    private Surroundings() {}

    /** The literal that DRL needs in this place; null if it takes any expression. */
    static RuleText.@Nullable Shape shape(Code code, int index) {
        int open = code.enclosing(index);
        if (code.has(open - 3, "window", ":", "length", "(")) {
            return RuleText.Shape.WINDOW_LENGTH;
        }
        if (code.has(open - 3, "window", ":", "time", "(")) {
            return RuleText.Shape.WINDOW_TIME;
        }
        if (code.get(open).is("[") && code.get(open - 1).isIn(TEMPORAL) && !code.isMember(open - 1)) {
            return RuleText.Shape.DURATION;
        }
        if (!isAttribute(code, index)) {
            return null;
        }
        return (code.has(open - 1, "timer", "(") && !code.has(open + 1, "cron"))
                        || code.has(open - 1, "duration", "(")
                        || code.has(index - 1, "duration")
                ? RuleText.Shape.DURATION
                : RuleText.Shape.INTEGER;
    }

    static RuleText.Use use(Code code, int index) {
        Token before = code.get(index - 1);
        Token after = code.get(index + 1);
        if (after.is(".") || after.is("[")) {
            return RuleText.Use.RECEIVER;
        }
        if (before.is("memberOf")
                || before.is("from")
                || after.is("contains")
                || (before.is(":") && code.has(code.enclosing(index) - 1, "for"))) {
            return RuleText.Use.COLLECTION;
        }
        if ((before.is("+") && code.get(index - 2).isString())
                || (after.is("+") && code.get(index + 2).isString())) {
            return RuleText.Use.SCALAR;
        }
        if (before.isIn(NUMERIC) || after.isIn(NUMERIC)) {
            return RuleText.Use.NUMBER;
        }
        if (before.isIn(EQUALITY) || after.isIn(EQUALITY)) {
            return comparedWith(code.get(before.isIn(EQUALITY) ? index - 2 : index + 2));
        }
        if (before.is("=") && after.is(";") && code.get(index - 3).isIn(DECLARED.keySet())) {
            return DECLARED.getOrDefault(code.get(index - 3).text(), RuleText.Use.UNKNOWN);
        }
        if (before.is("matches") || before.is("contains")) {
            return before.is("matches") ? RuleText.Use.TEXT : RuleText.Use.SCALAR;
        }
        if (before.isIn(LOGICAL) || after.isIn(LOGICAL)) {
            return before.is("?") ? RuleText.Use.UNKNOWN : RuleText.Use.TRUTH;
        }
        return code.isWholeArgument(index) ? asArgument(code, index) : RuleText.Use.UNKNOWN;
    }

    /** Quotes around the nodes of an indication, or around a duration, do not make text of them. */
    static RuleText.Use useOfString(Code code, int index) {
        if (code.isWholeArgument(index) && callee(code, index).is("publishIndication")) {
            return asArgument(code, index);
        }
        return code.isWholeArgument(index) && callee(code, index).is("noEarlyFiring")
                ? RuleText.Use.UNKNOWN
                : RuleText.Use.STRING;
    }

    /** A query binds its placeholders itself, as terms. */
    static boolean isQuery(Code code, int index) {
        int open = code.enclosing(index);
        return opensQuery(code, open)
                && IntStream.range(open, index).noneMatch(i -> code.get(i).is(",") && code.enclosing(i) == open);
    }

    static boolean endsQuery(Code code, int index) {
        return opensQuery(code, code.get(index).closes() ? code.partner(index) : code.enclosing(index));
    }

    private static boolean opensQuery(Code code, int open) {
        return code.get(open).is("(") && code.get(open - 1).isIn(QUERIES) && code.isMember(open - 1);
    }

    private static RuleText.Use comparedWith(Token other) {
        if (other.type() == Token.Type.NUMBER || other.isIn(NUMBER_FIELDS)) {
            return RuleText.Use.NUMBER;
        }
        return other.isString() || other.isIn(TEXT_FIELDS) ? RuleText.Use.TEXT : RuleText.Use.SCALAR;
    }

    private static RuleText.Use asArgument(Code code, int index) {
        Token callee = callee(code, index);
        if (callee.is("eval") || callee.is("if") || callee.is("while")) {
            return RuleText.Use.TRUTH;
        }
        if (callee.is("publishIndication") && code.get(index - 1).is(",")) {
            return RuleText.Use.NUMBER;
        }
        return callee.isIn(PASSING) ? RuleText.Use.PASSED : RuleText.Use.UNKNOWN;
    }

    private static Token callee(Code code, int index) {
        return code.get(code.enclosing(index) - 1);
    }

    private static boolean isAttribute(Code code, int index) {
        for (int i = 0; i < index; i++) {
            if (code.get(i).is("when") || code.get(i).is("then")) {
                return false;
            }
        }
        return true;
    }
}
