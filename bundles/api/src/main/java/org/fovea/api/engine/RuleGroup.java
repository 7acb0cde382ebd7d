package org.fovea.api.engine;

import java.util.List;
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

    /**
     * The events that can still bear on an instance of a phase 1 rule, in the order in which it took them. Its rule on
     * any engine can be resumed from them. Of each event, only what the rule can read need be true.
     *
     * @param position everything before it has fired, and nothing later has gone in
     */
    List<HeldEvent> held(int instance, long position);

    /**
     * Makes a new instance as if it had run up to a position and now held these events. Runs no consequence.
     *
     * @return when it is next due, no earlier than the position; or {@link #NEVER}. Its group's start counts as done
     *     if that lies before the position
     */
    long resume(int instance, List<HeldEvent> held, long position);
}
