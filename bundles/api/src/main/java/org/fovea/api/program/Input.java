package org.fovea.api.program;

import java.util.Map;
import java.util.Set;
import org.fovea.api.events.FieldType;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Something that a program reads. One that nothing feeds is silent. */
public sealed interface Input {
    /**
     * Events from outside, whether the knowledge declares them or not: readings, and business events. The latter are
     * rows or objects with a time, a {@code type} and any fields; a file without that column is of the type that
     * {@code --measurement} or its own name says. Each subtype is an input of its own.
     *
     * @param type a measurement or a type of business event; null for all
     * @param nodes named as in event files; empty for all
     * @param fields how to read these, where an event is of this type. The others stay as JSON has them; in CSV they are
     *     numbers or booleans where they look so, and else text
     */
    record Readings(@Nullable String type, Set<String> nodes, Map<String, FieldType> fields) implements Input {
        public static final Readings ALL = new Readings(null, Set.of(), Map.of());

        public static Readings of(String type) {
            return new Readings(type, Set.of(), Map.of());
        }
    }

    /**
     * The results of templates, at the schedule's time. An event's type is the template's name and its value the
     * situation's number. Its fields are those of the line in results.jsonl, and {@code nodes}, the list of those locked.
     *
     * @param template null for all
     * @param position where to warn if there is no such template; null not to
     */
    record Results(@Nullable String template, @Nullable SourcePosition position) implements Input {
        public static final Results ALL = new Results(null, null);
    }

    /**
     * What other programs publish. A program never gets its own events.
     *
     * @param name null for all streams
     * @param position where to warn if nothing writes it; null not to
     */
    record Stream(@Nullable String name, @Nullable SourcePosition position) implements Input {
        public static final Stream ALL = new Stream(null, null);
    }
}
