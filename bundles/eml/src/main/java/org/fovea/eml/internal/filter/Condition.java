package org.fovea.eml.internal.filter;

import java.util.List;

/** A compiled filter. */
@FunctionalInterface
public interface Condition {
    Condition ALWAYS = scope -> true;

    boolean holds(Scope scope);

    static Condition all(List<Condition> conditions) {
        if (conditions.size() <= 1) {
            return conditions.isEmpty() ? ALWAYS : conditions.get(0);
        }
        return scope -> {
            for (Condition condition : conditions) {
                if (!condition.holds(scope)) {
                    return false;
                }
            }
            return true;
        };
    }
}
