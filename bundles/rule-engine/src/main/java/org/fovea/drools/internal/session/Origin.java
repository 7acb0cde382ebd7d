package org.fovea.drools.internal.session;

import org.drools.base.reteoo.BaseTuple;
import org.kie.api.runtime.rule.FactHandle;

/**
 * Where a value in an accumulate came from.
 *
 * @param arrival rises from fact to fact
 */
record Origin(long timestamp, long arrival) {
    static Origin of(FactHandle handle) {
        FactHandle fact = handle;
        // Over anything but a single pattern on a stream, Drools passes a whole match. Its last fact stands for it.
        if (handle.getObject() instanceof BaseTuple whole) {
            BaseTuple match = whole;
            while (match.getFactHandle() == null) {
                match = match.getParent();
            }
            fact = match.getFactHandle();
        }
        return new Origin(Evaluation.current().clock().timeOf(fact), fact.getId());
    }
}
