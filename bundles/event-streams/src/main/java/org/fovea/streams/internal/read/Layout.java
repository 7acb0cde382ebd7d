package org.fovea.streams.internal.read;

/**
 * What the columns of a table mean.
 *
 * @param date the column that completes a time of day, if there is one
 * @param values the columns that hold readings
 */
@SuppressWarnings("ArrayRecordComponent") // Read for every cell, and never compared.
record Layout(int time, int date, int[] values, Targets targets) {}
