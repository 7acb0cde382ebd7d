package org.fovea.rules.internal.expression;

import java.util.Map;
import org.fovea.api.functions.Functions;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * The names that all expressions of an application share.
 *
 * @param functions null where only the built-in functions may be called
 * @param checksModels whether a model that is named must exist
 */
public record Vocabulary(
        Map<String, EventType> events,
        Map<String, Resource> resources,
        @Nullable Functions functions,
        boolean checksModels) {

    public record Resource(ValueType type, Object value) {}

    /** For what operators and rule managers write. */
    public Vocabulary restricted() {
        return new Vocabulary(events, resources, null, false);
    }
}
