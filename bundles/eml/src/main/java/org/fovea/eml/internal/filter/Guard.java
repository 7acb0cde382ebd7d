package org.fovea.eml.internal.filter;

/**
 * A pattern's filter, in two parts.
 *
 * @param onEntry what an event must meet to enter the view
 * @param onSelection the tests of {@code VIEW_COUNT}, which wait until it has entered
 */
public record Guard(Condition onEntry, Condition onSelection) {
    public static final Guard NONE = new Guard(Condition.ALWAYS, Condition.ALWAYS);
}
