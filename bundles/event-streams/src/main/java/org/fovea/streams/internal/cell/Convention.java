package org.fovea.streams.internal.cell;

import org.fovea.streams.internal.text.Row;

/** Which of two ways the input writes something, such as day or month first. */
public interface Convention {
    /** Hears of a cell that can only be read one way. */
    void saw(boolean usual);

    /**
     * Whether to read a doubtful cell the usual way.
     *
     * @param likely whether the usual way holds unless the input shows otherwise
     */
    boolean isUsual(Row row, int cell, boolean likely);
}
