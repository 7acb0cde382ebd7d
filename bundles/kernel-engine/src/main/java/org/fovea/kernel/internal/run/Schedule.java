package org.fovea.kernel.internal.run;

import org.fovea.api.engine.HeldEvent;
import org.fovea.api.model.MeasurementEvent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fovea.api.engine.RuleGroup;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates each instance of a matcher at every instant at which it is due, as late as possible: when its next event
 * comes, or when the batch ends. So a scan needs no queue of timers and visits an instance once for each event.
 */
final class Schedule {
    private static final int BRANCH_BITS = 4;

    private final Matcher matcher;
    private final long[] due;
    /** A tree over the due times, which are its level 0. No instance below a node is due before the node's time. */
    private final long[][] levels;

    private final long[] groups;
    private long earliest;

    Schedule(Matcher matcher, int instances, long start) {
        this.matcher = matcher;
        List<long[]> tree = new ArrayList<>();
        int width = instances;
        do {
            long[] level = new long[width];
            Arrays.fill(level, start);
            tree.add(level);
            width = ((width - 1) >> BRANCH_BITS) + 1;
        } while (width > 1 || tree.size() < 2);
        levels = tree.toArray(new long[0][]);
        due = levels[0];
        groups = levels[1];
        earliest = start;
    }

    Matcher matcher() {
        return matcher;
    }

    /** Takes an event that the matcher admits, after evaluating what was due before it. */
    void insert(int instance, int slot, long time, double value, @Nullable Object detail) {
        catchUp(instance, time);
        matcher.insert(instance, slot, time, value, detail);
        due[instance] = time;
    }

    /** Makes the next {@link #flush} look at an instance that is due at a time. */
    void remind(int instance, long time) {
        if (groups[instance >> BRANCH_BITS] > time) {
            lowerBounds(instance, time);
        }
    }

    /** Evaluates all that is due before a time. Returns a time before which nothing more is due. */
    long flush(long until) {
        if (earliest < until) {
            earliest = flush(levels.length - 1, 0, until);
        }
        return earliest;
    }

    /** Evaluates one instance up to and including a time, and says when it is next due. */
    long step(int instance, long time) {
        due[instance] = catchUp(instance, time + 1);
        return due[instance];
    }

    /** Fills a new instance's windows, and evaluates it for nothing but its next due time. */
    long resume(int instance, List<HeldEvent> held, long position) {
        for (HeldEvent taken : held) {
            MeasurementEvent event = taken.event();
            if (matcher.admits(instance, taken.slot(), event.getTimestamp(), event.getValue(), event)) {
                matcher.insert(instance, taken.slot(), event.getTimestamp(), event.getValue(), event);
            }
        }
        if (due[instance] < position) {
            due[instance] = matcher.evaluate(instance, position - 1);
            matcher.drain();
        }
        return due[instance];
    }

    private long catchUp(int instance, long until) {
        long next = due[instance];
        while (next < until) {
            next = matcher.evaluate(instance, next);
        }
        return next;
    }

    private void lowerBounds(int instance, long time) {
        int node = instance;
        for (int level = 1; level < levels.length; level++) {
            node >>= BRANCH_BITS;
            levels[level][node] = Math.min(levels[level][node], time);
        }
        earliest = Math.min(earliest, time);
    }

    private long flush(int level, int parent, long until) {
        long[] times = levels[level];
        long least = RuleGroup.NEVER;
        int end = Math.min(times.length, (parent + 1) << BRANCH_BITS);
        for (int node = parent << BRANCH_BITS; node < end; node++) {
            if (times[node] < until) {
                times[node] = level == 0 ? catchUp(node, until) : flush(level - 1, node, until);
            }
            least = Math.min(least, times[node]);
        }
        return least;
    }
}
