package org.fovea.drools.internal.session;

import org.drools.base.base.ValueResolver;
import org.drools.base.rule.accessor.Salience;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/**
 * Fires the matches of one instant in the order in which their events arrived. A salience that varies also makes
 * Drools take in a whole instant at once, where it would else evaluate after each event and each expiry.
 */
public final class ArrivalOrder implements Salience {
    private static final long serialVersionUID = 1;

    @Override
    public int getValue(Match match, Rule rule, ValueResolver values) {
        long age = 0;
        for (FactHandle handle : match.getFactHandles()) {
            if (handle != null && handle.isEvent()) {
                age += Evaluation.current().factsSince(handle);
            }
        }
        return (int) Math.max(Integer.MIN_VALUE, Math.min(age, Integer.MAX_VALUE));
    }

    @Override
    public int getValue() {
        return DEFAULT_SALIENCE_VALUE;
    }

    @Override
    public boolean isDynamic() {
        return true;
    }
}
