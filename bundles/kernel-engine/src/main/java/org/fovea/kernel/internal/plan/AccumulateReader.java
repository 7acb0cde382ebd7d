package org.fovea.kernel.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AccumulateDescr.AccumulateFunctionCallDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.kernel.internal.plan.Plan.Accumulate;
import org.fovea.kernel.internal.plan.Plan.Call;
import org.fovea.kernel.internal.plan.Plan.Events;
import org.fovea.kernel.internal.plan.Term.Kind;

/** Reads one accumulate, in either of its spellings. */
final class AccumulateReader {
    /** Built into Drools, where they win over a library's function of the same name. */
    private static final Set<String> DROOLS_ONLY = Set.of("collectList", "collectSet", "standardDeviation", "variance");

    private final RuleSource rule;
    private final int number;
    private final Scope outer;
    private final Scope inner;

    AccumulateReader(RuleSource rule, int number, Scope scope) {
        this.rule = rule;
        this.number = number;
        this.outer = scope;
        this.inner = new Scope(scope);
    }

    Accumulate read(PatternDescr result, AccumulateDescr accumulate) throws UnsupportedRuleException {
        if (!accumulate.isExternalFunction()) {
            throw new UnsupportedRuleException("an accumulate has its own init, action and result");
        }
        if (!accumulate.isSinglePattern() || !result.getBehaviors().isEmpty()) {
            throw new UnsupportedRuleException("an accumulate is over something other than one pattern");
        }
        Events events = new PatternReader(accumulate.getInputPattern(), inner).events(number, rule.slots());
        if (!events.test().equals(Plan.ALWAYS)) {
            throw new UnsupportedRuleException("an accumulate's pattern depends on an earlier condition");
        }
        List<Call> calls = new ArrayList<>();
        for (AccumulateFunctionCallDescr function : accumulate.getFunctions()) {
            Call call = call(function, Locals.result(number, calls.size()));
            calls.add(call);
            if (function.getBind() != null) {
                outer.bind(
                        function.getBind(),
                        call.aggregate().resultType(),
                        result(call, call.aggregate().resultType()));
            }
        }
        return new Accumulate(number, events.source(), calls, PatternReader.allOf(tests(result, calls)));
    }

    private List<Term> tests(PatternDescr result, List<Call> calls) throws UnsupportedRuleException {
        PatternReader pattern = new PatternReader(result, outer);
        if (pattern.isOfType(Object.class) && result.getIdentifier() == null) {
            return pattern.constraints(Object.class, new Term("null", Kind.OTHER, number));
        }
        for (Class<?> type : List.of(Number.class, calls.get(0).aggregate().resultType())) {
            if (calls.size() == 1 && pattern.isOfType(type)) {
                return pattern.constraints(type, result(calls.get(0), type));
            }
        }
        throw new UnsupportedRuleException("it matches an accumulate's result as " + result.getObjectType());
    }

    private Term result(Call call, Class<?> declared) {
        Kind exact = call.aggregate() == Aggregate.COUNT ? Kind.LONG : Kind.DOUBLE;
        return Term.boxed(call.result(), declared == Number.class ? Kind.NUMBER : exact, number);
    }

    private Call call(AccumulateFunctionCallDescr call, String result) throws UnsupportedRuleException {
        String function = call.getFunction();
        Aggregate aggregate = Aggregate.named(function);
        if (aggregate == Aggregate.CONTRIBUTED
                && (DROOLS_ONLY.contains(function)
                        || !rule.functions().windowFunctions().containsKey(function))) {
            throw new UnsupportedRuleException("it uses the accumulate function " + function);
        }
        String[] parameters = call.getParams();
        if (call.isUnification() || parameters.length > 1 || (parameters.length == 0 && aggregate != Aggregate.COUNT)) {
            throw new UnsupportedRuleException(function + " needs exactly one argument, and a plain binding");
        }
        Term argument = new ExpressionReader(parameters.length == 0 ? "0" : parameters[0], inner, null).value();
        if (argument.origin() != number && argument.origin() != Term.LITERAL) {
            throw new UnsupportedRuleException("the argument of " + function + " depends on more than its event");
        }
        if (aggregate == Aggregate.COUNT) {
            return new Call(aggregate, function, null, result);
        }
        Term value = argument.members().getOrDefault("value", argument);
        if (value.kind() != Kind.DOUBLE) {
            throw new UnsupportedRuleException("the argument of " + function + " is not a decimal number");
        }
        return new Call(aggregate, function, value.java(), result);
    }
}
