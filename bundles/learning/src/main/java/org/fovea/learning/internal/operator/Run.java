package org.fovea.learning.internal.operator;

import java.util.List;
import java.util.Map;
import org.fovea.api.events.Event;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive events of one key that spell the beginning of a pattern, or all of it.
 *
 * @param from the number of its first event, counted over all keys
 * @param to that of its last
 */
record Run(
        int state, long from, long to, long length, Event first, Event last, Map<String, @Nullable Object> variables) {
    static Run read(List<Object> saved) {
        return new Run(
                (Integer) saved.get(0),
                (Long) saved.get(1),
                (Long) saved.get(2),
                (Long) saved.get(3),
                (Event) saved.get(4),
                (Event) saved.get(5),
                Values.saved(saved.get(6)));
    }

    List<Object> save() {
        return List.of(state, from, to, length, first, last, variables);
    }
}
