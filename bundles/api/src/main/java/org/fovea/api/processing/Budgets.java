package org.fovea.api.processing;

/**
 * Counted limits that end a runaway situation at the same point on every machine.
 *
 * @param repeats iterations in a row with the same frame end
 * @param firings firings in one iteration, and of one phase 1 rule at one instant
 * @param contextSize values in a context between iterations; a text counts once more for each 100 characters
 */
public record Budgets(int repeats, int firings, int contextSize) {
    public static final Budgets DEFAULTS = new Budgets(1_000, 5_000_000, 1_000_000);
}
