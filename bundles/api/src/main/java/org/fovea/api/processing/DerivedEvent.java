package org.fovea.api.processing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.events.Event;
import org.jspecify.annotations.Nullable;

/**
 * An event that processing made itself, such as a result that another template watches.
 *
 * @param writer the template, or the program as {@link Activity#ofProgram} names it
 * @param time the schedule's, when it was made
 * @param nodes the IRIs of those it is about, since each reader has its own prefixes
 * @param fields null, booleans, numbers, text, and lists and maps of these
 * @param published what a program gave, which then has the fields
 */
public record DerivedEvent(
        String stream,
        String writer,
        long time,
        List<String> nodes,
        double value,
        Map<String, @Nullable Object> fields,
        @Nullable Event published) {
    /** Takes a copy that no reader can change, at any depth. */
    public DerivedEvent {
        nodes = List.copyOf(nodes);
        fields = sealed(fields);
    }

    private static Map<String, @Nullable Object> sealed(Map<?, ?> map) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        map.forEach((name, member) -> copy.put(String.valueOf(name), sealedValue(member)));
        return Collections.unmodifiableMap(copy);
    }

    private static @Nullable Object sealedValue(@Nullable Object value) {
        if (value instanceof Collection<?> members) {
            List<@Nullable Object> copy = new ArrayList<>(members.size());
            members.forEach(member -> copy.add(sealedValue(member)));
            return Collections.unmodifiableList(copy);
        }
        return value instanceof Map<?, ?> map ? sealed(map) : value;
    }
}
