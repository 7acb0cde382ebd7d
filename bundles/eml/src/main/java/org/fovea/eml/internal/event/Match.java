package org.fovea.eml.internal.event;

import java.util.List;
import org.fovea.api.eml.PatternEvent;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * What enters a pattern's view: one event, or a pair, under the names by which paths call them.
 *
 * @param trigger whichever of the two came last
 */
public record Match(
        Names names, @Nullable Event first, @Nullable Event second, Event trigger) implements PatternEvent {
    /** What a path may call the event of a pattern with one input, whatever that is named. */
    public static final String INPUT = "input";

    /** A pattern with one input has the same name twice. */
    public record Names(String first, String second) {
        public static Names of(String input) {
            return new Names(input, input);
        }
    }

    public static Match of(Names names, Event event) {
        return new Match(names, event, null, event);
    }

    /** One or two, without repeats. */
    public List<Event> events() {
        return first == null || second == null || first.id() == second.id() ? List.of(trigger) : List.of(first, second);
    }

    public @Nullable Event named(String name) {
        return hasOneName() ? trigger : name.equals(names.first()) ? first : second;
    }

    private boolean hasOneName() {
        return names.first().equals(names.second());
    }

    /** The event that a path starts at: the one it names, or else the trigger. Null if that operand is absent. */
    public @Nullable Event owner(String path) {
        String name = firstStep(path);
        return name == null ? trigger : named(name);
    }

    /** Tries the whole path as a property's name first, since names can be URIs. */
    public @Nullable Object value(String path) {
        Object whole = trigger.property(path);
        if (whole == null && first != null && second != null) {
            whole = (first.id() == trigger.id() ? second : first).property(path);
        }
        String name = whole == null ? firstStep(path) : null;
        if (name == null) {
            return whole;
        }
        Event event = named(name);
        if (event == null) {
            return null;
        }
        return event.property(path.length() == name.length() ? Event.VALUE : path.substring(name.length() + 1));
    }

    private @Nullable String firstStep(String path) {
        boolean isFirst = startsWith(path, names.first());
        if (startsWith(path, names.second())
                && (!isFirst || names.second().length() > names.first().length())) {
            return names.second();
        }
        if (isFirst) {
            return names.first();
        }
        return hasOneName() && startsWith(path, INPUT) ? INPUT : null;
    }

    private static boolean startsWith(String path, String name) {
        return path.startsWith(name) && (path.length() == name.length() || path.charAt(name.length()) == '/');
    }

    public Interval time() {
        return first == null || second == null ? trigger.time() : first.time().span(second.time());
    }

    @Override
    public @Nullable Object property(String path) {
        return Values.toPlugIn(value(path));
    }

    @Override
    public long startTime() {
        return time().start();
    }

    @Override
    public long endTime() {
        return time().end();
    }
}
