package org.fovea.api.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code ==} means beside a placeholder or a text in a rule's Java, which would otherwise compare identities. */
public final class Equality {
    private Equality() {}

    /** Numbers are equal by their value, whatever their types. */
    public static boolean holds(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Number a && right instanceof Number b) {
            return (a instanceof Long && b instanceof Long)
                    ? a.longValue() == b.longValue()
                    : a.doubleValue() == b.doubleValue();
        }
        return Objects.equals(left, right);
    }
}
