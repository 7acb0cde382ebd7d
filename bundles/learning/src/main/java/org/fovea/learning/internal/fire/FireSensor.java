package org.fovea.learning.internal.fire;

/**
 * How one sensor stands after its newest reading. Times are in seconds.
 *
 * @param change that reading minus the one before
 * @param period the usual time between its readings; 0 while it has sent only one
 */
public record FireSensor(double change, double time, double period) {}
