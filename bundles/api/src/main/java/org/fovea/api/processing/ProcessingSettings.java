package org.fovea.api.processing;

import java.time.Duration;
import java.util.Set;

/**
 * How to run templates.
 *
 * @param threads changes the speed and nothing else
 * @param history how far back from the schedule's position a frame may start
 * @param traced the numbers of the situations whose iterations are to be told in full
 */
public record ProcessingSettings(int threads, Duration history, Budgets budgets, Set<Integer> traced) {
    public static final ProcessingSettings DEFAULTS = new ProcessingSettings(
            Runtime.getRuntime().availableProcessors(), Duration.ofHours(1), Budgets.DEFAULTS, Set.of());
}
