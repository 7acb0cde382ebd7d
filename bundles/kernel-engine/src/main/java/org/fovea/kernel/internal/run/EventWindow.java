package org.fovea.kernel.internal.run;

import org.fovea.api.model.MeasurementEvent;
import org.jspecify.annotations.Nullable;

/** The events of a pattern outside an accumulate. It knows which of them have yet to be matched. */
public final class EventWindow extends SlidingWindow {
    /** How many of the oldest events have been matched against the present state of the other conditions. */
    private final int[] seen;
    /** For each instance that has had an event with a detail, a ring of them that starts at {@link #firstDetails}. */
    private final @Nullable Object[] @Nullable [] details;

    private final int[] firstDetails;

    public EventWindow(int instances, int length, long duration) {
        super(instances, length, duration);
        seen = new int[instances];
        details = new Object[instances][];
        firstDetails = new int[instances];
    }

    public void add(int instance, long time, double value, @Nullable Object detail) {
        if (size(instance) == length) {
            removeOldest(instance);
        }
        append(instance, time, value);
        if (detail != null) {
            attach(instance, size(instance) - 1, detail);
        }
    }

    /** Another condition has changed, so that every event makes a new match. */
    public void renew(int instance) {
        seen[instance] = 0;
    }

    /** The index of the first event to match now. After this call, all count as matched. */
    public int takeNew(int instance) {
        int first = seen[instance];
        seen[instance] = size(instance);
        return first;
    }

    public void clear(int instance) {
        while (size(instance) > 0) {
            removeOldest(instance);
        }
    }

    public @Nullable Object detail(int instance, int index) {
        @Nullable Object[] ring = details[instance];
        return ring == null || index >= ring.length ? null : ring[place(ring, instance, index)];
    }

    /** Makes the event when it is first asked for, and keeps it, since an event is equal only to itself. */
    public MeasurementEvent event(int instance, int index, String node) {
        Object detail = detail(instance, index);
        if (detail instanceof MeasurementEvent event) {
            return event;
        }
        MeasurementEvent event = new MeasurementEvent(node, time(instance, index), value(instance, index), detail);
        attach(instance, index, event);
        return event;
    }

    @Override
    void removeOldest(int instance) {
        removeFirst(instance);
        seen[instance] = Math.max(0, seen[instance] - 1);
        @Nullable Object[] ring = details[instance];
        if (ring != null) {
            ring[place(ring, instance, 0)] = null;
            firstDetails[instance]++;
        }
    }

    private void attach(int instance, int index, Object detail) {
        @Nullable Object[] ring = details[instance];
        if (ring == null || index >= ring.length) {
            ring = new Object[Integer.highestOneBit(2 * index + 1)];
            for (int earlier = 0; earlier < index; earlier++) {
                ring[place(ring, instance, earlier)] = detail(instance, earlier);
            }
            details[instance] = ring;
        }
        ring[place(ring, instance, index)] = detail;
    }

    private int place(@Nullable Object[] ring, int instance, int index) {
        return (firstDetails[instance] + index) & (ring.length - 1);
    }
}
