package org.fovea.drools.internal.session;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.drools.core.time.impl.PseudoClockScheduler;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.Times;
import org.kie.api.runtime.rule.EventHandle;
import org.kie.api.runtime.rule.FactHandle;

/** A session's pseudo clock, in event time. */
final class Clock {
    /** After 400 years dates and weekdays repeat. */
    private static final long CALENDAR_CYCLE = Duration.ofDays(146_097).toMillis();

    private final PseudoClockScheduler scheduler;
    private final long shift;

    Clock(PseudoClockScheduler scheduler, long start) {
        this.scheduler = scheduler;
        // Drools takes a negative time for an overflow, so such a clock runs whole cycles ahead.
        this.shift = start >= 0 ? 0 : (-start / CALENDAR_CYCLE + 1) * CALENDAR_CYCLE;
        scheduler.setStartupTime(start + shift);
    }

    long now() {
        return scheduler.getCurrentTime() - shift;
    }

    /** When a fact happened. One that is no event counts as happening now. */
    long timeOf(FactHandle handle) {
        if (handle.getObject() instanceof MeasurementEvent event) {
            return event.getTimestamp();
        }
        return handle instanceof EventHandle event ? event.getStartTimestamp() - shift : now();
    }

    void moveTo(long time) {
        scheduler.advanceTime(Math.max(0, time - now()), TimeUnit.MILLISECONDS);
    }

    /** Runs what an evaluation has scheduled for its own instant, and says whether there was any. */
    boolean runJobsDueNow() {
        boolean due = scheduler.getTimeToNextJob() == 0;
        if (due) {
            moveTo(now());
        }
        return due;
    }

    long nextExpiry() {
        long wait = scheduler.getTimeToNextJob();
        return wait < 0 || wait > 2 * Times.LIMIT ? RuleGroup.NEVER : now() + wait;
    }
}
