package org.fovea.kernel.internal.run;

import java.util.Arrays;
import java.util.Comparator;
import org.fovea.api.engine.RuleGroup;

/**
 * Reminders to look at instances a fixed delay after their events. Since events come in order of time, a plain queue
 * keeps them sorted. Neighbouring instances with the same time share one entry, a <em>run</em>.
 */
public final class Timers {
    private static final int MIN_ENTRIES = 32;

    private final Schedule schedule;
    private final long delay;

    /** Two numbers for each run: its time, and its first instance above the one after its last. */
    private long[] runs = {};

    private int head;
    private int tail;
    private boolean sorted = true;

    /** The latest run, which is not in the queue as long as it may grow. */
    private long openTime = Long.MIN_VALUE;

    private int openFrom;
    private int openTo;

    Timers(Schedule schedule, long delay) {
        this.schedule = schedule;
        this.delay = delay;
    }

    public void add(int instance, long time) {
        if (instance != openTo || time != openTime) {
            reserve(1);
            open(instance, time);
        }
        openTo = instance + 1;
    }

    /** Like {@link #add}, after {@link #reserve}. */
    public void addReserved(int instance, long time) {
        if (instance != openTo || time != openTime) {
            open(instance, time);
        }
        openTo = instance + 1;
    }

    /** Makes room for so many more runs, besides the open one. */
    void reserve(int count) {
        if (tail + 2 * (count + 1) > runs.length) {
            makeRoom(count + 1);
        }
    }

    /** Like {@link #add}, in any order. */
    void restore(int instance, long time) {
        sorted = false;
        add(instance, time);
    }

    /** Evaluates the instances whose time comes before the given one. Returns the time of the next. */
    long flush(long until) {
        close();
        if (!sorted) {
            sort();
        }
        for (; head < tail; head += 2) {
            if (runs[head] + delay >= until) {
                return runs[head] + delay;
            }
            schedule.catchUp((int) (runs[head + 1] >> Integer.SIZE), (int) runs[head + 1], until);
        }
        return RuleGroup.NEVER;
    }

    private void open(int instance, long time) {
        close();
        openTime = time;
        openFrom = instance;
        schedule.expect(time + delay);
    }

    private void close() {
        if (openTime != Long.MIN_VALUE) {
            runs[tail++] = openTime;
            runs[tail++] = ((long) openFrom << Integer.SIZE) | openTo;
            openTime = Long.MIN_VALUE;
        }
    }

    private void makeRoom(int count) {
        int wanted = 2 * (tail - head + 2 * count) + MIN_ENTRIES;
        long[] moved = wanted <= runs.length && runs.length <= 4L * wanted ? runs : new long[wanted];
        System.arraycopy(runs, head, moved, 0, tail - head);
        runs = moved;
        tail -= head;
        head = 0;
    }

    private void sort() {
        long[][] entries = new long[(tail - head) / 2][];
        Arrays.setAll(entries, run -> Arrays.copyOfRange(runs, head + 2 * run, head + 2 * run + 2));
        Arrays.sort(entries, Comparator.comparingLong(entry -> entry[0]));
        for (int run = 0; run < entries.length; run++) {
            System.arraycopy(entries[run], 0, runs, head + 2 * run, 2);
        }
        sorted = true;
    }
}
