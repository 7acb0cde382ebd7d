package org.fovea.api.engine;

import org.fovea.api.model.MeasurementEvent;

/** Running instances of one rule, stepped one instant at a time. One thread. An instance's time never moves back. */
public interface RuleGroup extends AutoCloseable {
    long NEVER = Long.MAX_VALUE;

    /** Puts in an event. A call of {@link #fire} for its time follows, once all events of that time are in. */
    void insert(int instance, int slot, MeasurementEvent event);

    /**
     * Moves an instance's clock to a time, evaluates the rule once, and runs its consequence for each match.
     *
     * @return when one of its windows or timers next expires, later than this time; or {@link #NEVER}
     */
    long fire(int instance, long time);

    @Override
    void close();
}
