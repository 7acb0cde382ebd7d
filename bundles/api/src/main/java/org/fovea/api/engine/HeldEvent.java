package org.fovea.api.engine;

import org.fovea.api.model.MeasurementEvent;

/** An event that a rule instance has taken in, and that can still bear on its firings. */
public record HeldEvent(int slot, MeasurementEvent event) {}
