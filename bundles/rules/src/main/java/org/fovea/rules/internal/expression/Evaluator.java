package org.fovea.rules.internal.expression;

import org.jspecify.annotations.Nullable;

/** A compiled part of an expression. */
@FunctionalInterface
public interface Evaluator {
    @Nullable
    Object evaluate(Environment environment);
}
