package org.fovea.rules.model;

import org.jspecify.annotations.Nullable;

/** A test of the pattern's outputs. */
public sealed interface Condition {
    /** The value is null where a rule template leaves it open. */
    record Comparing(
            String output, Comparison comparison, @Nullable Argument value) implements Condition {}

    record Expression(String source) implements Condition {}
}
