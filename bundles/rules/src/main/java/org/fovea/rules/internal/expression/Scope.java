package org.fovea.rules.internal.expression;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * The names that one expression may use.
 *
 * @param trigger the type of the triggering event, if there always is one
 * @param inputs those whose values stay as they are
 * @param properties of the entity under test
 * @param usage null where there is no event situation
 */
public record Scope(
        Vocabulary vocabulary,
        @Nullable EventType trigger,
        Map<String, ValueType> inputs,
        Map<String, ValueType> variables,
        Map<String, ValueType> properties,
        @Nullable Usage usage) {

    /** Collects what a graph's expressions read, so that nothing else is kept for them. */
    public record Usage(Set<EventType> newest, Set<EventType> all, Set<String> properties, List<Object> resources) {
        public Usage() {
            this(new LinkedHashSet<>(), new LinkedHashSet<>(), new LinkedHashSet<>(), new ArrayList<>());
        }

        /** The same, but the values of resources go to this list. */
        public Usage notingResourcesIn(List<Object> values) {
            return new Usage(newest, all, properties, values);
        }
    }

    public static Scope of(Vocabulary vocabulary, Map<String, ValueType> inputs) {
        return new Scope(vocabulary, null, inputs, Map.of(), Map.of(), null);
    }

    public Scope on(@Nullable EventType type) {
        return new Scope(vocabulary, type, inputs, variables, properties, usage);
    }

    public Scope testing(Map<String, ValueType> queries) {
        return new Scope(vocabulary, trigger, inputs, variables, queries, usage);
    }
}
