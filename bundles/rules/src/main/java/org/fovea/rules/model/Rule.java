package org.fovea.rules.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.rules.internal.rule.RuleFormat;
import org.fovea.yaml.Yaml;
import org.jspecify.annotations.Nullable;

/**
 * A sense-and-respond rule, or a rule template, in which some inputs are left out. It names its blocks by id.
 *
 * @param pattern a business pattern of its space
 * @param inputs constants; one that is left out has the business pattern's default
 * @param template the rule template that locks its structure
 */
public record Rule(
        String id,
        String name,
        String description,
        String space,
        @Nullable Owner owner,
        String pattern,
        Map<String, Argument> inputs,
        List<Binding> bindings,
        State state,
        Schedule schedule,
        @Nullable String template) {

    public enum State {
        ACTIVE,
        PAUSED,
        SCHEDULED
    }

    /**
     * Whom a rule belongs to.
     *
     * @param id the account's; null where a text names the owner, and so means whoever has that name
     */
    public record Owner(String name, @Nullable String id) {
        public boolean is(String accountName, String accountId) {
            return id == null ? name.equals(accountName) : id.equals(accountId);
        }
    }

    public Rule {
        inputs = Collections.unmodifiableMap(new LinkedHashMap<>(inputs));
        bindings = List.copyOf(bindings);
    }

    /** Reads the form that a rule has in a file, with its {@code space}. Throws an InputException if it is malformed. */
    public static Rule of(String id, @Nullable Object data) {
        return RuleFormat.read(id, Yaml.of(data, "rule"), null);
    }

    /** The inverse of {@link #of}; it has no id. */
    public Map<String, @Nullable Object> data() {
        return RuleFormat.write(this);
    }

    public Rule withOwner(@Nullable Owner other) {
        return new Rule(id, name, description, space, other, pattern, inputs, bindings, state, schedule, template);
    }

    public Rule withState(State other) {
        return new Rule(id, name, description, space, owner, pattern, inputs, bindings, other, schedule, template);
    }
}
