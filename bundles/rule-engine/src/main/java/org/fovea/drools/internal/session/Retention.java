package org.fovea.drools.internal.session;

/**
 * How much of its past a rule of phase 1 needs.
 *
 * @param horizon the age in milliseconds after which only a window can still see an event
 * @param joined whether it relates events that are in no window to others
 * @param countsFromStart whether a timer or a condition can tell how long ago its clock started
 */
public record Retention(long horizon, boolean joined, boolean countsFromStart) {}
