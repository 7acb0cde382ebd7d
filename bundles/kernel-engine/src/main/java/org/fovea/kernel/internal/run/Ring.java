package org.fovea.kernel.internal.run;

import org.fovea.api.engine.RuleGroup;

/** One instance's part of a {@link SlidingWindow}. An object, since each field in an array would cost a bounds check. */
sealed class Ring permits SummedRing {
    int oldest;
    int newest;
    int size;

    /** When the oldest event leaves a time window. */
    long due = RuleGroup.NEVER;
}
