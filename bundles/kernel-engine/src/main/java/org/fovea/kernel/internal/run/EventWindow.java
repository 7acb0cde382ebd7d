package org.fovea.kernel.internal.run;

import org.fovea.api.model.MeasurementEvent;
import org.jspecify.annotations.Nullable;

/** The events of a pattern outside an accumulate. It knows which of them have yet to be matched. */
public final class EventWindow extends SlidingWindow {
    /** How many of the oldest events have been matched against the present state of the other conditions. */
    private final int[] seen;

    public EventWindow(int instances, int length, long duration) {
        super(instances, length, duration);
        seen = new int[instances];
    }

    public void add(int instance, long time, double value, @Nullable Object detail) {
        if (readings.size(instance) == length) {
            removeOldest(instance);
        }
        readings.add(instance, time, value);
        readings.detail(instance, readings.size(instance) - 1, detail);
    }

    /** Another condition has changed, so that every event makes a new match. */
    public void renew(int instance) {
        seen[instance] = 0;
    }

    /** The index of the first event to match now. After this call, all count as matched. */
    public int takeNew(int instance) {
        int first = seen[instance];
        seen[instance] = readings.size(instance);
        return first;
    }

    public void clear(int instance) {
        while (readings.size(instance) > 0) {
            removeOldest(instance);
        }
    }

    public long time(int instance, int index) {
        return readings.time(instance, index);
    }

    public double value(int instance, int index) {
        return readings.value(instance, index);
    }

    public @Nullable Object detail(int instance, int index) {
        return readings.detail(instance, index);
    }

    /** Makes the event when it is first asked for, and keeps it, since an event is equal only to itself. */
    public MeasurementEvent event(int instance, int index, String node) {
        Object detail = detail(instance, index);
        if (detail instanceof MeasurementEvent event) {
            return event;
        }
        MeasurementEvent event = new MeasurementEvent(node, time(instance, index), value(instance, index), detail);
        readings.detail(instance, index, event);
        return event;
    }

    @Override
    void removeOldest(int instance) {
        readings.detail(instance, 0, null);
        readings.removeFirst(instance);
        seen[instance] = Math.max(0, seen[instance] - 1);
    }
}
