package org.fovea.rules.internal.rule;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Evaluator;
import org.fovea.rules.internal.graph.ActionDefinition;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.model.Inconsistency;
import org.fovea.rules.model.Rule;
import org.jspecify.annotations.Nullable;

/**
 * A sense-and-respond rule, assembled from its blocks.
 *
 * @param pattern null if it is gone or its inputs are faulty
 * @param inputs the values of the pattern's inputs
 */
public record CompiledRule(
        Rule rule,
        @Nullable BusinessBlock<DecisionGraph> pattern,
        Map<String, @Nullable Object> inputs,
        List<Reaction> reactions,
        List<Inconsistency> inconsistencies,
        String sentence) {

    /** A binding. Its tests and arguments read the pattern's outputs as variables. */
    public record Reaction(
            BusinessBlock<ActionDefinition> action,
            List<Predicate<Environment>> tests,
            Map<String, Evaluator> arguments) {}

    public static CompiledRule of(Rule rule, Map<String, Space> spaces) {
        Space space = spaces.get(rule.space());
        if (space != null) {
            return new RuleCompiler(rule, space).compile();
        }
        Inconsistency gone = new Inconsistency(
                Inconsistency.Cause.SPACE_GONE,
                "space",
                RuleCompiler.missing("rule space", rule.space(), spaces.keySet()));
        return new CompiledRule(rule, null, Map.of(), List.of(), List.of(gone), new Sentence(rule, null).text());
    }

    public boolean runsAt(long time) {
        return inconsistencies.isEmpty()
                && (rule.state() == Rule.State.ACTIVE
                        || (rule.state() == Rule.State.SCHEDULED
                                && rule.schedule().accepts(time)));
    }
}
