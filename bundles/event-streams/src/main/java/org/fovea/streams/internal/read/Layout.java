package org.fovea.streams.internal.read;

import org.fovea.streams.internal.text.Row;

/**
 * What the columns of a table mean.
 *
 * @param date the column that completes a time of day, if there is one
 * @param values the columns that hold readings
 */
@SuppressWarnings("ArrayRecordComponent") // Read for every cell, and never compared.
record Layout(int time, int date, int[] values, Targets targets) {
    /** Gives the stream of each value column in a row. */
    interface Targets {
        Target[] of(Row row);
    }

    /** The cell that names the stream of a value, where rows do that. */
    int nodeCell(int value) {
        return targets instanceof NamedTargets named ? named.firstCell() : values[value];
    }
}
