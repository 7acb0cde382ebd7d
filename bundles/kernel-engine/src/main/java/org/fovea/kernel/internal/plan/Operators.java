package org.fovea.kernel.internal.plan;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.kernel.internal.plan.Term.Kind;

/** Applies operators and functions to terms, but only where MVEL and Java agree on what they mean. */
final class Operators {
    private static final Map<String, Integer> MATH_ARITIES = Map.of("abs", 1, "sqrt", 1, "min", 2, "max", 2, "pow", 2);

    private final Tokens source;

    Operators(Tokens source) {
        this.source = source;
    }

    Term logical(Term left, String operator, Term right) throws UnsupportedRuleException {
        return infix(truth(left), operator, truth(right), Kind.BOOLEAN);
    }

    Term not(Term term) throws UnsupportedRuleException {
        return new Term("(!" + truth(term).java() + ")", Kind.BOOLEAN, term.origin());
    }

    Term truth(Term term) throws UnsupportedRuleException {
        if (term.kind() != Kind.BOOLEAN) {
            throw source.unsupported("has a part that should be true or false");
        }
        return term;
    }

    Term compare(Term left, String operator, Term right) throws UnsupportedRuleException {
        boolean equality = operator.equals("==") || operator.equals("!=");
        if ((left.kind().isNumber() && right.kind().isNumber())
                || (equality && left.kind() == Kind.BOOLEAN && right.kind() == Kind.BOOLEAN)) {
            return infix(left, operator, right, Kind.BOOLEAN);
        }
        if (!equality || !left.kind().isText() || !right.kind().isText()) {
            throw source.unsupported("applies " + operator + " to something other than two numbers");
        }
        if (left.kind() != Kind.NAME && right.kind() != Kind.NAME) {
            throw source.unsupported("compares two texts that Drools might read as numbers");
        }
        Term equal = new Term(
                "java.util.Objects.equals(" + left.java() + ", " + right.java() + ")",
                Kind.BOOLEAN,
                Math.min(left.origin(), right.origin()));
        return operator.equals("==") ? equal : not(equal);
    }

    Term arithmetic(Term left, String operator, Term right) throws UnsupportedRuleException {
        if (!left.kind().isNumber() || !right.kind().isNumber()) {
            throw source.unsupported("applies " + operator + " to something other than two numbers");
        }
        if (left.origin() == Term.LITERAL && right.origin() == Term.LITERAL) {
            // MVEL folds them while it parses, and can lose track of precedence in doing so.
            throw source.unsupported("applies " + operator + " to two literals");
        }
        if (left.kind() == Kind.NUMBER || right.kind() == Kind.NUMBER) {
            throw source.unsupported("calculates with a Number, not with its doubleValue");
        }
        if (left.kind() == Kind.DOUBLE || right.kind() == Kind.DOUBLE) {
            return infix(left, operator, right, Kind.DOUBLE);
        }
        // MVEL divides whole numbers as doubles, and goes by way of doubles if their types differ.
        if (left.kind() == right.kind() && operator.matches("[-+*]")) {
            return infix(left, operator, right, left.kind());
        }
        throw source.unsupported("applies " + operator + " to two whole numbers");
    }

    Term negate(Term term) throws UnsupportedRuleException {
        if (!term.kind().isNumber() || term.kind() == Kind.NUMBER) {
            throw source.unexpected("-");
        }
        return new Term("(-" + term.java() + ")", term.kind(), term.origin());
    }

    Term math(String function, List<Term> arguments) throws UnsupportedRuleException {
        if (MATH_ARITIES.getOrDefault(function, -1) != arguments.size()) {
            throw source.unexpected("Math." + function);
        }
        // MVEL may take a remainder for an int.
        if (arguments.stream()
                .anyMatch(argument ->
                        argument.kind() != Kind.DOUBLE || argument.java().contains("%"))) {
            throw source.unsupported("gives Math." + function + " a remainder, or something other than a double");
        }
        return new Term(
                arguments.stream().map(Term::java).collect(Collectors.joining(", ", "Math." + function + "(", ")")),
                Kind.DOUBLE,
                arguments.stream().mapToInt(Term::origin).min().orElseThrow());
    }

    Term literal(String token) throws UnsupportedRuleException {
        if (token.matches("true|false")) {
            return new Term(token, Kind.BOOLEAN, Term.LITERAL);
        }
        if (token.equals("null")) {
            return new Term("((String) null)", Kind.NAME, Term.LITERAL);
        }
        if (token.matches("([\"'])[^\"'\\\\\\p{Cntrl}]*\\1")) {
            String text = token.substring(1, token.length() - 1);
            return new Term('"' + text + '"', text.matches("[-+.\\d]*") ? Kind.TEXT : Kind.NAME, Term.LITERAL);
        }
        if (token.matches("(0|[1-9]\\d*)?\\.\\d+([eE][+-]?\\d+)?[dD]?|(0|[1-9]\\d*)[dD]")) {
            return new Term(token, Kind.DOUBLE, Term.LITERAL);
        }
        if (token.matches("0|[1-9]\\d{0,8}")) {
            return new Term(token, Kind.INT, Term.LITERAL);
        }
        if (token.matches("(0|[1-9]\\d{0,14})L?")) {
            return new Term(token.replace("L", "") + "L", Kind.LONG, Term.LITERAL);
        }
        throw source.unexpected(token);
    }

    private static Term infix(Term left, String operator, Term right, Kind kind) {
        return new Term(
                "(" + left.java() + " " + operator + " " + right.java() + ")",
                kind,
                Math.min(left.origin(), right.origin()));
    }
}
