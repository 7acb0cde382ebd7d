package org.fovea.eml.internal.filter;

import org.jspecify.annotations.Nullable;

/** A compiled operand. */
@FunctionalInterface
public interface Expression {
    /** Null if it is undefined. */
    @Nullable
    Object evaluate(Scope scope);
}
