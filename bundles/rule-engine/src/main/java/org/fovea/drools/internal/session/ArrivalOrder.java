package org.fovea.drools.internal.session;

import java.lang.reflect.Field;
import java.util.List;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.accessor.Salience;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.conflict.MatchConflictResolver;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.PathMemory;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.core.util.QueueFactory;
import org.fovea.api.model.NaturalOrder;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/**
 * Fires the matches of one instant in the order in which their events arrived: by the first pattern's, then by the
 * second's, and so on. Drools' own order follows the history of its memories, which a resumed session does not share. A
 * salience that varies also makes Drools take in a whole instant at once, where it would else evaluate after each event
 * and each expiry.
 */
public final class ArrivalOrder implements Salience {
    private static final long serialVersionUID = 1;

    /** Drools has no setting for the order among matches of one salience. */
    private static final Field QUEUE = queueField();

    @Override
    public int getValue(Match match, Rule rule, ValueResolver values) {
        for (FactHandle handle : match.getFactHandles()) {
            if (handle != null && handle.isEvent()) {
                return (int) Math.min(Evaluation.current().factsSince(handle), Integer.MAX_VALUE);
            }
        }
        return Integer.MIN_VALUE;
    }

    @Override
    public int getValue() {
        return DEFAULT_SALIENCE_VALUE;
    }

    @Override
    public boolean isDynamic() {
        return true;
    }

    /** Makes a new session break ties in salience by arrival. */
    static void breakTies(ReteEvaluator session, List<TerminalNode> branches) {
        for (TerminalNode branch : branches) {
            PathMemory path = session.getNodeMemory(branch);
            try {
                QUEUE.set(
                        path.getOrCreateRuleAgendaItem().getRuleExecutor(),
                        QueueFactory.<InternalMatch>createQueue(ArrivalOrder::precedence));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** The greater match fires first. */
    private static int precedence(InternalMatch one, InternalMatch other) {
        if (one.getSalience() == other.getSalience()) {
            List<? extends FactHandle> ones = one.getFactHandles();
            List<? extends FactHandle> others = other.getFactHandles();
            for (int i = 0; i < Math.min(ones.size(), others.size()); i++) {
                int order = compare(ones.get(i), others.get(i));
                if (order != 0) {
                    return -order;
                }
            }
        }
        return MatchConflictResolver.doCompare(one, other);
    }

    private static int compare(@Nullable FactHandle one, @Nullable FactHandle other) {
        if (one == null || other == null || one.getId() == other.getId()) {
            return 0;
        }
        // The results of a groupby end in their key. A group is older than any of the events that are left in it.
        int byKey = one.getObject() instanceof Object[] ones && other.getObject() instanceof Object[] others
                ? NaturalOrder.compare(keyOf(ones), keyOf(others))
                : 0;
        return byKey != 0 ? byKey : Long.compare(one.getId(), other.getId());
    }

    private static String keyOf(Object[] results) {
        return results.length == 0 ? "" : String.valueOf(results[results.length - 1]);
    }

    private static Field queueField() {
        try {
            Field queue = RuleExecutor.class.getDeclaredField("queue");
            queue.setAccessible(true);
            return queue;
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("this Drools is not the one that Fovea was built for", e);
        }
    }
}
