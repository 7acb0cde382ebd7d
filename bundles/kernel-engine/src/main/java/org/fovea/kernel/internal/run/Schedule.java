package org.fovea.kernel.internal.run;

import java.util.Arrays;
import java.util.List;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.model.MeasurementEvent;

/**
 * Evaluates each instance of a matcher at every instant at which it is due, as late as possible: when its next event
 * comes, or when the batch ends. So a scan mostly visits an instance once for each event.
 */
public final class Schedule {
    private final Matcher matcher;
    private final long[] due;

    /** For the instances that are due at the start, or at the time of their latest event. */
    private final Timers pending = new Timers(this, 0);

    private Timers[] timers = {pending};
    private long earliest = RuleGroup.NEVER;

    Schedule(Matcher matcher, long[] due, long start) {
        this.matcher = matcher;
        this.due = due;
        for (int instance = 0; instance < due.length; instance++) {
            due[instance] = start;
            pending.add(instance, start);
        }
    }

    /** A queue for the expiries of a time window. */
    public Timers newTimers(long duration) {
        timers = Arrays.copyOf(timers, timers.length + 1);
        timers[timers.length - 1] = new Timers(this, duration);
        return timers[timers.length - 1];
    }

    /** Evaluates an instance at each instant before a time at which it is due. */
    public void evaluate(int instance, long until) {
        long next = due[instance];
        while (next < until) {
            next = matcher.evaluate(instance, next);
        }
        due[instance] = next;
    }

    Timers pending() {
        return pending;
    }

    /** Makes room in the timers for so many events. */
    void reserve(int events) {
        for (Timers queue : timers) {
            queue.reserve(events);
        }
    }

    /** Takes an event for an instance that is stepped. */
    void insert(int instance, int slot, MeasurementEvent event) {
        evaluate(instance, event.getTimestamp());
        if (matcher.insert(instance, slot, event.getTimestamp(), event.getValue(), event)) {
            due[instance] = event.getTimestamp();
        }
    }

    /** Evaluates one instance up to and including a time, and says when it is next due. */
    long step(int instance, long time) {
        evaluate(instance, time + 1);
        return due[instance];
    }

    /** Fills a new instance's windows, and evaluates it for nothing but its next due time. */
    long resume(int instance, List<HeldEvent> held, long position) {
        for (HeldEvent taken : held) {
            MeasurementEvent event = taken.event();
            matcher.insert(instance, taken.slot(), event.getTimestamp(), event.getValue(), event);
            for (int expiries = 1; expiries < timers.length; expiries++) {
                timers[expiries].restore(instance, event.getTimestamp());
            }
        }
        if (due[instance] < position) {
            due[instance] = matcher.evaluate(instance, position - 1);
            matcher.drain();
        }
        return due[instance];
    }

    /** A time before which a scan has nothing to evaluate. */
    long earliest() {
        return earliest;
    }

    /** Ends a scan: evaluates all that is due before a time. */
    void flush(long until) {
        long least = RuleGroup.NEVER;
        for (Timers queue : timers) {
            least = Math.min(least, queue.flush(until));
        }
        earliest = least;
    }

    void expect(long time) {
        earliest = Math.min(earliest, time);
    }

    void catchUp(int fromInstance, int toInstance, long until) {
        evaluate(fromInstance, until);
        for (int instance = firstDue(fromInstance + 1, toInstance, until);
                instance < toInstance;
                instance = firstDue(instance + 1, toInstance, until)) {
            evaluate(instance, until);
        }
    }

    private int firstDue(int fromInstance, int toInstance, long until) {
        int instance = fromInstance;
        while (instance < toInstance && due[instance] >= until) {
            instance++;
        }
        return instance;
    }
}
