package org.fovea.drools.internal.session;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Announces a firing to the agenda, and reports what its consequence throws. */
final class GuardedConsequence implements Consequence<KnowledgeHelper> {
    private final Consequence<KnowledgeHelper> consequence;
    private final Function<Throwable, SourcePosition> place;

    @SuppressWarnings("unchecked") // Both dialects make consequences that take a KnowledgeHelper.
    GuardedConsequence(Consequence<?> consequence, Function<Throwable, SourcePosition> place) {
        this.consequence = (Consequence<KnowledgeHelper>) consequence;
        this.place = place;
    }

    @Override
    public String getName() {
        return consequence.getName();
    }

    @Override
    public void evaluate(KnowledgeHelper helper, ValueResolver values) {
        Evaluation evaluation = Evaluation.current();
        InternalMatch match = helper.getMatch();
        if (evaluation.firing(() -> variables(match))) {
            try {
                consequence.evaluate(helper, values);
            } catch (Exception | StackOverflowError | AssertionError | LinkageError e) {
                evaluation.failed(place.apply(e), e);
            }
        }
    }

    private static Map<String, @Nullable Object> variables(InternalMatch match) {
        Map<String, @Nullable Object> variables = new TreeMap<>();
        match.getDeclarationIds().forEach(name -> variables.put(name, match.getDeclarationValue(name)));
        return variables;
    }
}
