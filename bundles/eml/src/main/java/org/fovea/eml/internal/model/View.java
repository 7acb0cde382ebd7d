package org.fovea.eml.internal.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.eml.CustomView;
import org.fovea.eml.internal.filter.Condition;
import org.fovea.eml.internal.filter.Expression;
import org.jspecify.annotations.Nullable;

/** What a pattern keeps, and when it selects. A count or a duration of 0 is no limit; durations are milliseconds. */
public sealed interface View {
    /** The most events that a view holds. */
    int CAPACITY = 100_000;

    View ALL = new Sliding(0, 0, Focus.NEWEST);

    /** What the select functions see. */
    enum Focus {
        /** Those that concern one event run for each event. */
        EACH,
        /** They run for the newest event. */
        NEWEST,
        /** They run for the newest event, and all events count as its causes. */
        REPETITION,
        /** Even aggregates see only the newest event. */
        LAST
    }

    /** Selects whenever an event enters. */
    record Sliding(int count, long duration, Focus focus) implements View {}

    /**
     * Selects and empties itself at either limit.
     *
     * @param eager whether periods count from activation, and not from the first event
     * @param forced whether it selects on empty periods too
     */
    record Batch(int count, long duration, boolean eager, boolean forced, Focus focus) implements View {}

    /** From a plug-in. */
    record Custom(CustomView view, long horizon) implements View {}

    /**
     * A {@code GenericView}.
     *
     * @param clearing for each parameter, what empties the view when that is set
     * @param selectsOnUpdateOf names of parameters
     */
    record Generic(
            Map<String, Condition> clearing,
            Condition insertion,
            List<Release> releases,
            Set<String> selectsOnUpdateOf,
            boolean selectsOnInsert,
            boolean selectsOnRelease)
            implements View {}

    /**
     * While its condition holds for the top event, that leaves.
     *
     * @param rank puts events in order; null for the oldest on top
     * @param batch whether all events leave at once
     */
    record Release(Condition condition, @Nullable Expression rank, boolean descending, boolean batch) {}
}
