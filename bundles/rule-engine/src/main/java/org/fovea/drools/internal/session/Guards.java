package org.fovea.drools.internal.session;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.drools.base.common.NetworkNode;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Collect;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.SingleAccumulate;
import org.drools.base.rule.accessor.Accumulator;
import org.drools.base.rule.constraint.Constraint;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.EvalConditionNode;
import org.drools.mvel.MVELConstraint;
import org.fovea.api.source.SourcePosition;
import org.fovea.drools.internal.accumulate.AccumulateFunctions;

/** Puts a guard around each piece of a template's code, so that what it throws never passes through Drools. */
public final class Guards {
    private Guards() {}

    /** Call before the network is built from the pattern. */
    public static void guardConstraints(Pattern pattern) {
        List<Constraint> constraints = pattern.getConstraints();
        for (int i = 0; i < constraints.size(); i++) {
            if (constraints.get(i) instanceof MVELConstraint constraint && !constraint.isUnification()) {
                constraints.set(i, new GuardedConstraint(constraint));
            }
        }
        if (pattern.getSource() instanceof Accumulate accumulate) {
            pattern.addConstraint(0, new ResultPresent(accumulate.isMultiFunction()));
        } else if (pattern.getSource() instanceof Collect) {
            pattern.addConstraint(0, new ResultPresent(false));
        }
    }

    /**
     * Call once the network is built, since building wires the rule's code anew.
     *
     * @param named the names of the rule's further consequences
     * @param place finds the line of a consequence that threw
     */
    public static void guardCode(
            InternalRuleBase base, RuleImpl rule, Set<String> named, Function<Throwable, SourcePosition> place) {
        rule.setConsequence(new GuardedConsequence(rule.getConsequence(), place));
        named.forEach(
                name -> rule.addNamedConsequence(name, new GuardedConsequence(rule.getNamedConsequence(name), place)));
        Set<NetworkNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        base.getRete().getObjectTypeNodes().forEach(node -> guardFrom(node, seen));
    }

    private static void guardFrom(NetworkNode node, Set<NetworkNode> seen) {
        if (!seen.add(node)) {
            return;
        }
        if (node instanceof AccumulateNode accumulating) {
            guard(accumulating.getAccumulate());
        } else if (node instanceof EvalConditionNode evaluating) {
            EvalCondition condition = evaluating.getCondition();
            condition.setEvalExpression(new GuardedEval(condition.getEvalExpression()));
        }
        NetworkNode[] sinks = node.getSinks();
        if (sinks != null) {
            Arrays.stream(sinks).forEach(sink -> guardFrom(sink, seen));
        }
    }

    private static void guard(Accumulate accumulate) {
        Accumulator[] accumulators = accumulate.getAccumulators();
        for (int i = 0; i < accumulators.length; i++) {
            if (!(accumulators[i] instanceof GuardedAccumulator)) {
                Accumulator own = accumulators[i];
                accumulators[i] = new GuardedAccumulator(
                        AccumulateFunctions.isBuiltIn(own.createContext()) ? own : new ReplayingAccumulator(own));
            }
        }
        if (accumulate instanceof SingleAccumulate single) {
            single.new Wirer().wire(accumulators[0]);
        }
    }
}
