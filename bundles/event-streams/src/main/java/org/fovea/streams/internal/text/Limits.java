package org.fovea.streams.internal.text;

import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** The largest input that is read. */
public final class Limits {
    public static final int LINE_CHARACTERS = 16_000_000;
    public static final int CELL_CHARACTERS = 1_000_000;
    public static final int NESTING = 32;
    public static final int HEAD_LINES = 100;

    /** Longer cells are left to the CSV library, which enforces the limit. */
    public static final int PLAIN_CELL_CHARACTERS = CELL_CHARACTERS / 2;

    private Limits() {}

    static InputException lineTooLong(String file, long line) {
        return new InputException(
                new SourcePosition(file, Row.lineNumber(line), 1),
                "limit-exceeded",
                "this line is longer than the limit of " + LINE_CHARACTERS + " characters");
    }
}
