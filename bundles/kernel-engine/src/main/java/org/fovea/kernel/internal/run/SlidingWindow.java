package org.fovea.kernel.internal.run;

import java.util.Arrays;
import java.util.function.Supplier;
import org.fovea.api.engine.RuleGroup;

/**
 * A window for each instance, bounded by a number of events, by their age, or not at all.
 *
 * <p>All windows draw their <em>cells</em> from one pool, and each links its own into a ring. So memory follows what the
 * windows hold together, however uneven they are. An event that pushes another out takes over its cell, so streams that
 * keep reporting in one order keep walking through the pool in that order.
 */
public abstract sealed class SlidingWindow permits EventWindow, NumberWindow {
    /** Stands for a length or a duration that sets no bound. */
    public static final int UNBOUNDED = -1;

    /** No cell. */
    public static final int NONE = -1;

    /** A cell is an index into the pool, where its time is followed by its value and the next cell. */
    static final int CELL_SIZE = 3;

    private static final int VALUE = 1;
    private static final int NEXT = 2;

    private static final int MIN_CELLS = 16;

    private final int length;
    private final long duration;

    private final Ring[] rings;

    private long[] pool = {};
    private int firstUntouched;
    private int firstFree = NONE;
    private int used;

    SlidingWindow(Ring[] rings, int length, long duration) {
        this.length = length;
        this.duration = duration;
        this.rings = rings;
    }

    static Ring[] rings(int instances, Supplier<Ring> empty) {
        Ring[] rings = new Ring[instances];
        Arrays.setAll(rings, instance -> empty.get());
        return rings;
    }

    public final int size(int instance) {
        return rings[instance].size;
    }

    /** The cell of the oldest event, or {@link #NONE}. Cells are valid until the windows next change. */
    public final int first(int instance) {
        return size(instance) == 0 ? NONE : oldest(instance);
    }

    /** The cell of the next newer event, or {@link #NONE}. */
    public final int after(int instance, int cell) {
        return cell == newest(instance) ? NONE : next(cell);
    }

    public final long time(int cell) {
        return pool[cell];
    }

    public final double value(int cell) {
        return Double.longBitsToDouble(pool[cell + VALUE]);
    }

    /** Whether the newest event has this time. */
    public final boolean endsAt(int instance, long time) {
        return size(instance) > 0 && time(newest(instance)) == time;
    }

    /** Whether a length window has no room. */
    public final boolean isFull(int instance) {
        return size(instance) == length;
    }

    /** Whether the oldest event has to leave a time window by a time. */
    public final boolean isDue(int instance, long time) {
        return due(instance) <= time;
    }

    /** When the oldest event leaves a time window. */
    public final long due(int instance) {
        return rings[instance].due;
    }

    /** Removes the events that are too old for a time window. */
    public final void expire(int instance, long time) {
        while (isDue(instance, time)) {
            removeOldest(instance);
        }
    }

    /** Whether an event left before a time. It may still be here if nothing depended on its leaving. */
    final boolean hasLeft(int cell, long time) {
        return duration != UNBOUNDED && time(cell) + duration < time;
    }

    final Ring ring(int instance) {
        return rings[instance];
    }

    final int oldest(int instance) {
        return rings[instance].oldest;
    }

    final int newest(int instance) {
        return rings[instance].newest;
    }

    final int next(int cell) {
        return (int) pool[cell + NEXT];
    }

    final int capacity() {
        return pool.length / CELL_SIZE;
    }

    abstract void removeOldest(int instance);

    /** Called before the events move to a smaller pool, where they lie instance by instance, oldest first. */
    void compacting(int instances) {}

    /** Makes the oldest cell the newest, and returns it. */
    final int rotate(int instance, long time, double value) {
        Ring ring = rings[instance];
        int cell = ring.oldest;
        ring.newest = cell;
        write(cell, time, value);
        setOldest(ring, next(cell));
        return cell;
    }

    /** Adds a newest cell, and returns it. */
    final int link(int instance, long time, double value) {
        Ring ring = rings[instance];
        int cell = allocate();
        write(cell, time, value);
        if (ring.size++ == 0) {
            setOldest(ring, cell);
        } else {
            pool[ring.newest + NEXT] = cell;
        }
        pool[cell + NEXT] = ring.oldest;
        ring.newest = cell;
        return cell;
    }

    /** Frees the oldest cell. */
    final void unlink(int instance) {
        Ring ring = rings[instance];
        int cell = ring.oldest;
        if (--ring.size == 0) {
            ring.due = RuleGroup.NEVER;
        } else {
            setOldest(ring, next(cell));
            pool[ring.newest + NEXT] = ring.oldest;
        }
        pool[cell + NEXT] = firstFree;
        firstFree = cell;
        // Room for two events of each instance always stays, which also pays for visiting them all.
        if (4L * (--used + MIN_CELLS) + 2L * rings.length < capacity()) {
            compact();
        }
    }

    private void setOldest(Ring ring, int cell) {
        ring.oldest = cell;
        if (duration != UNBOUNDED) {
            ring.due = time(cell) + duration;
        }
    }

    private void write(int cell, long time, double value) {
        pool[cell] = time;
        pool[cell + VALUE] = Double.doubleToRawLongBits(value);
    }

    private int allocate() {
        used++;
        int cell = firstFree;
        if (cell != NONE) {
            firstFree = next(cell);
            return cell;
        }
        if (firstUntouched == pool.length) {
            pool = Arrays.copyOf(pool, Math.multiplyExact(CELL_SIZE, used + used / 2 + MIN_CELLS));
        }
        firstUntouched += CELL_SIZE;
        return firstUntouched - CELL_SIZE;
    }

    private void compact() {
        int instances = rings.length;
        compacting(instances);
        long[] smaller = new long[CELL_SIZE * (2 * used + MIN_CELLS)];
        int place = 0;
        for (int instance = 0; instance < instances; instance++) {
            int start = place;
            for (int cell = first(instance); cell != NONE; cell = after(instance, cell)) {
                System.arraycopy(pool, cell, smaller, place, CELL_SIZE);
                smaller[place + NEXT] = cell == newest(instance) ? start : place + CELL_SIZE;
                place += CELL_SIZE;
            }
            rings[instance].oldest = start;
            rings[instance].newest = place - CELL_SIZE;
        }
        pool = smaller;
        firstUntouched = place;
        firstFree = NONE;
    }
}
