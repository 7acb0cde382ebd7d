package org.fovea.kernel.internal.run;

import org.fovea.api.engine.RuleGroup;

/** A window for each instance, bounded by a number of events, by their age, or not at all. */
public abstract sealed class SlidingWindow permits EventWindow, NumberWindow {
    /** Stands for a length or a duration that sets no bound. */
    public static final int UNBOUNDED = -1;

    final Readings readings;
    final int length;
    private final long duration;

    SlidingWindow(int instances, int length, long duration) {
        this.readings = new Readings(instances);
        this.length = length;
        this.duration = duration;
    }

    public final int size(int instance) {
        return readings.size(instance);
    }

    /** When the oldest event leaves by age. */
    public final long due(int instance) {
        return duration == UNBOUNDED || readings.size(instance) == 0
                ? RuleGroup.NEVER
                : readings.time(instance, 0) + duration;
    }

    /** Removes the events that are too old at a time, and says whether there were any. */
    public final boolean expire(int instance, long time) {
        boolean any = false;
        while (due(instance) <= time) {
            removeOldest(instance);
            any = true;
        }
        return any;
    }

    abstract void removeOldest(int instance);
}
