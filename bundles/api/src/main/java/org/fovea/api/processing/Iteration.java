package org.fovea.api.processing;

import org.fovea.api.events.EventBatch;

/**
 * The whole input of one iteration.
 *
 * @param events those of the focus area, from the template's look-back before the frame to its end; also the derived
 *     events in the frame that are about a focus node
 */
public record Iteration(SituationState state, EventBatch events, Budgets budgets, boolean traced) {}
