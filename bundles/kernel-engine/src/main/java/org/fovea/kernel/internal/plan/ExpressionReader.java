package org.fovea.kernel.internal.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.kernel.internal.plan.Plan.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Translates one constraint, or one argument of an accumulate's function. Drools' own expression parser is of no use
 * here: it leaves arithmetic as text.
 */
final class ExpressionReader {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");
    private static final Pattern CONNECTIVE = Pattern.compile("&&|\\|\\|");

    /** Where the Drools engine may leave arithmetic as it was written; elsewhere it brackets each operation. */
    private static final Pattern UNBRACKETED = Pattern.compile("--|\\bin\\b");

    private final Tokens tokens;
    private final boolean bracketed;
    private final Operators operators;
    private final Scope scope;
    private final @Nullable Term self;
    /** The two sides of each {@code &&}. */
    private final Map<Term, List<Term>> conjunctions = new HashMap<>();

    /** {@code self} is what the pattern around the expression matches, whose members need no prefix. */
    ExpressionReader(String text, Scope scope, @Nullable Term self) throws UnsupportedRuleException {
        this.tokens = new Tokens(text);
        this.bracketed = !UNBRACKETED.matcher(text).find();
        this.operators = new Operators(tokens);
        this.scope = scope;
        this.self = self;
    }

    Term value() throws UnsupportedRuleException {
        Term value = sum();
        tokens.expect("");
        return value;
    }

    /** Binds the constraint's variable, if it has one, and returns the tests that Drools would split it into. */
    List<Term> constraint() throws UnsupportedRuleException {
        if (tokens.peek(1).equals(":")) {
            bind();
            if (tokens.peek(1).isEmpty()) {
                return List.of();
            }
        }
        Term test = operators.truth(disjunction());
        tokens.expect("");
        return conjuncts(test).toList();
    }

    private void bind() throws UnsupportedRuleException {
        String name = tokens.take();
        tokens.expect(":");
        Term field = self == null ? null : self.members().get(tokens.peek(0));
        if (field == null || !(tokens.peek(1).isEmpty() || COMPARISONS.contains(tokens.peek(1)))) {
            throw tokens.unsupported("binds something other than a plain number or text field");
        }
        scope.bind(name, field.kind().type(), field);
    }

    private Stream<Term> conjuncts(Term test) {
        List<Term> sides = conjunctions.get(test);
        return sides == null ? Stream.of(test) : sides.stream().flatMap(this::conjuncts);
    }

    private Term and(Term left, Term right) throws UnsupportedRuleException {
        Term both = operators.logical(left, "&&", right);
        conjunctions.put(both, List.of(left, right));
        return both;
    }

    private Term disjunction() throws UnsupportedRuleException {
        Term result = conjunction();
        while (tokens.skip("||")) {
            result = operators.logical(result, "||", conjunction());
        }
        return result;
    }

    private Term conjunction() throws UnsupportedRuleException {
        Term result = relation();
        while (tokens.skip("&&")) {
            result = and(result, relation());
        }
        return result;
    }

    private Term relation() throws UnsupportedRuleException {
        Term left = sum();
        if (tokens.peek(0).equals("in")
                || (tokens.peek(0).equals("not") && tokens.peek(1).equals("in"))) {
            return membership(left);
        }
        if (!COMPARISONS.contains(tokens.peek(0))) {
            return left;
        }
        Term result = restrictions(left);
        while (COMPARISONS.contains(tokens.peek(1)) && tokens.skip("||")) {
            result = operators.logical(result, "||", restrictions(left));
        }
        return result;
    }

    /** One comparison, or several that share their left side, as in {@code value > 1 && < 5}. */
    private Term restrictions(Term left) throws UnsupportedRuleException {
        Term result = comparison(left);
        while (COMPARISONS.contains(tokens.peek(1)) && tokens.skip("&&")) {
            result = and(result, comparison(left));
        }
        return result;
    }

    private Term comparison(Term left) throws UnsupportedRuleException {
        String operator = tokens.take();
        refuseInConstraint(
                left.origin() == Term.LITERAL && tokens.peek(0).matches("[-(.\\d].*"),
                "has a literal on either side of " + operator);
        return operators.compare(left, operator, sum());
    }

    private Term membership(Term left) throws UnsupportedRuleException {
        boolean negated = tokens.skip("not");
        tokens.expect("in");
        Term result = null;
        for (Term candidate : list()) {
            Term test = operators.compare(left, negated ? "!=" : "==", candidate);
            if (result == null) {
                result = test;
            } else {
                result = negated ? and(result, test) : operators.logical(result, "||", test);
            }
        }
        return Objects.requireNonNull(result);
    }

    private List<Term> list() throws UnsupportedRuleException {
        List<Term> items = new ArrayList<>();
        tokens.expect("(");
        do {
            items.add(sum());
        } while (tokens.skip(","));
        tokens.expect(")");
        return items;
    }

    private Term sum() throws UnsupportedRuleException {
        List<Term> operands = new ArrayList<>();
        Term result = product(operands);
        while (tokens.peek(0).matches("[+-]")) {
            result = operators.arithmetic(result, tokens.take(), product(operands));
        }
        if (bracketed) {
            return result;
        }
        refuseInConstraint(operands.size() > 3, "has more than two arithmetic operators without parentheses");
        if (operands.size() == 3) {
            // MVEL folds the first two, or gives the whole their type, before it sees what binds tighter.
            List<Term> start = operands.subList(0, 2);
            refuseInConstraint(
                    start.stream().allMatch(term -> term.origin() == Term.LITERAL)
                            || start.stream().noneMatch(term -> term.kind() == Term.Kind.DOUBLE),
                    "starts a calculation with two literals or two whole numbers");
        }
        return result;
    }

    private Term product(List<Term> operands) throws UnsupportedRuleException {
        Term result = unary();
        operands.add(result);
        while (tokens.peek(0).matches("[*/%]")) {
            String operator = tokens.take();
            Term operand = unary();
            operands.add(operand);
            result = operators.arithmetic(result, operator, operand);
        }
        return result;
    }

    /** For what MVEL may group in another way than Java does. Only constraints are MVEL. */
    private void refuseInConstraint(boolean risky, String what) throws UnsupportedRuleException {
        if (risky && self != null) {
            throw tokens.unsupported(what);
        }
    }

    private Term unary() throws UnsupportedRuleException {
        if (tokens.skip("!")) {
            Term operand = primary();
            if (self != null
                    && operand.origin() < self.origin()
                    && CONNECTIVE.matcher(operand.java()).find()) {
                // Drools takes it apart, and tests some parts before the window and some behind it.
                throw tokens.unsupported("negates several tests, one of which depends on an earlier condition");
            }
            return operators.not(operand);
        }
        if (!tokens.skip("-")) {
            return primary();
        }
        Term negated = operators.negate(primary());
        refuseInConstraint(
                !bracketed && negated.origin() != Term.LITERAL && tokens.peek(0).matches("[-+*/%]"),
                "goes on after a minus sign's operand without parentheses");
        return negated;
    }

    private Term primary() throws UnsupportedRuleException {
        if (tokens.skip("(")) {
            Term inner = disjunction();
            tokens.expect(")");
            return inner;
        }
        if (tokens.skip("Math")) {
            tokens.expect(".");
            return operators.math(tokens.take(), list());
        }
        Term term = name();
        while (tokens.skip(".")) {
            boolean foreign = self != null
                    && !self.members().keySet().equals(term.members().keySet());
            boolean call = tokens.peek(1).equals("(");
            term = member(term);
            // Drools may look for all that follows the dot among the fields of the variable's type.
            refuseInConstraint(
                    foreign && !call && tokens.peek(0).matches("[-+*/%]"),
                    "calculates with a property of another pattern's variable");
        }
        return term;
    }

    private Term name() throws UnsupportedRuleException {
        Variable variable = scope.find(tokens.peek(0));
        if (variable != null) {
            tokens.take();
            return variable.term();
        }
        if (self != null && tokens.skip("this")) {
            return self;
        }
        if (self != null && self.members().containsKey(property(tokens.peek(0)))) {
            return member(self);
        }
        return operators.literal(tokens.take());
    }

    private Term member(Term owner) throws UnsupportedRuleException {
        String word = tokens.take();
        Term member = owner.members().get(property(word));
        boolean call = tokens.skip("(");
        // A number's doubleValue is a method and, in a constraint, a property too. An event's value is never a method.
        boolean method = word.startsWith("get") != word.endsWith("Value") || word.equals("getValue");
        boolean property = self != null && !word.startsWith("get");
        if (member == null || !(call ? method : property)) {
            throw tokens.unexpected(word);
        }
        if (call) {
            tokens.expect(")");
        }
        return member;
    }

    private static String property(String word) {
        return word.matches("get\\p{Lu}.*") ? Character.toLowerCase(word.charAt(3)) + word.substring(4) : word;
    }
}
