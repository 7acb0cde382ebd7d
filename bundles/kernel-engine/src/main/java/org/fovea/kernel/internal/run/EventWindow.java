package org.fovea.kernel.internal.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fovea.api.model.MeasurementEvent;
import org.jspecify.annotations.Nullable;

/** The events of a pattern outside an accumulate. It knows which of them have yet to be matched. */
public final class EventWindow extends SlidingWindow {
    /** For each instance, the oldest cell that has not been matched against the present state of other conditions. */
    private final int[] firstNew;

    /** By the number of the cell. No longer than the details so far have needed. */
    private @Nullable Object[] details = {};

    public EventWindow(int instances, int length, long duration) {
        super(rings(instances, Ring::new), length, duration);
        firstNew = new int[instances];
        Arrays.fill(firstNew, NONE);
    }

    public void add(int instance, long time, double value, @Nullable Object detail) {
        enter(instance, link(instance, time, value), detail);
    }

    /** Adds an event in place of the oldest. */
    public void slide(int instance, long time, double value, @Nullable Object detail) {
        forgetOldest(instance);
        enter(instance, rotate(instance, time, value), detail);
    }

    /** Another condition has changed, so that every event makes a new match. */
    public void renew(int instance) {
        firstNew[instance] = first(instance);
    }

    /** The cell of the first event to match now, or {@link #NONE}. */
    public int firstNew(int instance) {
        return firstNew[instance];
    }

    /** All events count as matched. */
    public void settle(int instance) {
        firstNew[instance] = NONE;
    }

    public void clear(int instance) {
        while (size(instance) > 0) {
            removeOldest(instance);
        }
    }

    public @Nullable Object detail(int cell) {
        return cell / CELL_SIZE < details.length ? details[cell / CELL_SIZE] : null;
    }

    /** Makes the event when it is first asked for, and keeps it, since an event is equal only to itself. */
    public MeasurementEvent event(int cell, String node) {
        Object detail = detail(cell);
        if (detail instanceof MeasurementEvent event) {
            return event;
        }
        MeasurementEvent event = new MeasurementEvent(node, time(cell), value(cell), detail);
        attach(cell, event);
        return event;
    }

    @Override
    void removeOldest(int instance) {
        forgetOldest(instance);
        unlink(instance);
    }

    @Override
    void compacting(int instances) {
        List<@Nullable Object> moved = new ArrayList<>();
        for (int instance = 0; instance < instances; instance++) {
            int unmatched = firstNew[instance];
            for (int cell = first(instance); cell != NONE; cell = after(instance, cell)) {
                if (cell == unmatched) {
                    firstNew[instance] = moved.size() * CELL_SIZE;
                }
                moved.add(detail(cell));
            }
        }
        details = details.length == 0 ? details : moved.toArray();
    }

    private void enter(int instance, int cell, @Nullable Object detail) {
        if (firstNew[instance] == NONE) {
            firstNew[instance] = cell;
        }
        if (detail != null) {
            attach(cell, detail);
        }
    }

    private void forgetOldest(int instance) {
        int cell = oldest(instance);
        if (firstNew[instance] == cell) {
            firstNew[instance] = after(instance, cell);
        }
        if (detail(cell) != null) {
            details[cell / CELL_SIZE] = null;
        }
    }

    private void attach(int cell, Object detail) {
        if (cell / CELL_SIZE >= details.length) {
            details = Arrays.copyOf(details, capacity());
        }
        details[cell / CELL_SIZE] = detail;
    }
}
