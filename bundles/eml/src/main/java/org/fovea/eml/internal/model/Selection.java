package org.fovea.eml.internal.model;

import java.util.List;
import org.fovea.api.eml.CustomSelectFunction;
import org.fovea.eml.internal.filter.Expression;

/** What a select function computes. */
public sealed interface Selection {
    /** Whether it gives one result for a whole view, and not one for an event. */
    default boolean isAggregate() {
        return !(this instanceof WholeEvent || this instanceof Value);
    }

    /** An operand with all its properties and its message. */
    record WholeEvent(String name) implements Selection {}

    /**
     * A value of one event or pair.
     *
     * @param updates the parameters that it sets
     */
    record Value(Expression expression, List<String> updates) implements Selection {}

    /** A figure of the numbers at a path. */
    record Statistic(Figure figure, String path) implements Selection {}

    /** How many events the view holds. */
    record Count() implements Selection {}

    /** A property of the oldest event. */
    record First(String path) implements Selection {}

    /** From a plug-in. */
    record Custom(CustomSelectFunction function) implements Selection {}

    /** What can be kept as running totals. */
    enum Figure {
        SUM,
        AVERAGE,
        MINIMUM,
        MAXIMUM,
        DEVIATION
    }
}
