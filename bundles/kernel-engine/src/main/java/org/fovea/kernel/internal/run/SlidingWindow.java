package org.fovea.kernel.internal.run;

import org.fovea.api.engine.RuleGroup;

/** A window for each instance, bounded by a number of events, by their age, or not at all. */
public abstract sealed class SlidingWindow extends Readings permits EventWindow, NumberWindow {
    /** Stands for a length or a duration that sets no bound. */
    public static final int UNBOUNDED = -1;

    final int length;
    private final long duration;

    SlidingWindow(int instances, int length, long duration) {
        super(instances);
        this.length = length;
        this.duration = duration;
    }

    /** When the oldest event leaves a time window. */
    public final long due(int instance) {
        return size(instance) == 0 ? RuleGroup.NEVER : time(instance, 0) + duration;
    }

    /** Removes the events that are too old for a time window, and says when the next one is. */
    public final long expire(int instance, long time) {
        long due = due(instance);
        while (due <= time) {
            removeOldest(instance);
            due = due(instance);
        }
        return due;
    }

    /** The index of the oldest event that has not left before a time. */
    final int firstAlive(int instance, long time) {
        int index = 0;
        while (duration != UNBOUNDED && index < size(instance) && time(instance, index) + duration < time) {
            index++;
        }
        return index;
    }

    abstract void removeOldest(int instance);
}
