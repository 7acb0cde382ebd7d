package org.fovea.rules.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One business action of a rule. It runs if all its conditions hold and none of its exceptions.
 *
 * @param inputs one that is left out has its prepared binding's value, or else the business action's default
 */
public record Binding(
        String action, Map<String, Argument> inputs, List<Condition> conditions, List<Condition> exceptions) {
    public Binding {
        inputs = Collections.unmodifiableMap(new LinkedHashMap<>(inputs));
        conditions = List.copyOf(conditions);
        exceptions = List.copyOf(exceptions);
    }
}
