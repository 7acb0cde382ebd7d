package org.fovea.rules.model;

import org.jspecify.annotations.Nullable;

/**
 * What a rule has done.
 *
 * @param count how often it ran at least one action
 * @param last when, in Unix milliseconds
 * @param errors how often one of its expressions failed
 */
public record Firings(
        long count,
        @Nullable Long last,
        long errors,
        @Nullable String lastError) {}
