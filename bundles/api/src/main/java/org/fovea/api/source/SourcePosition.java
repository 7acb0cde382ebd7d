package org.fovea.api.source;

import org.jspecify.annotations.Nullable;

/**
 * A place in a user's file.
 *
 * @param line counted from 1; 0 for the file as a whole
 * @param column counted from 1; 0 for the line as a whole
 * @param sourceLine the line's text, to show above a caret
 */
public record SourcePosition(
        String file, int line, int column, @Nullable String sourceLine) {
    public SourcePosition(String file, int line, int column) {
        this(file, line, column, null);
    }

    /** A file as a whole, or a command-line option. */
    public static SourcePosition of(String file) {
        return new SourcePosition(file, 0, 0);
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line + ":" + Math.max(column, 1);
    }
}
