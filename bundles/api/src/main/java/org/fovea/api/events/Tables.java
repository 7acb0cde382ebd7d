package org.fovea.api.events;

import java.util.List;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Service: reads any table in the encodings, dialects and spellings that event files may have. Any thread. */
public interface Tables {
    /**
     * Reads CSV or JSON Lines. A table whose first row starts with a number has no header, and its columns are called
     * 1, 2, 3. Throws an InputException that names file, line and cause.
     *
     * @param expected names by which to tell the header from a title
     */
    List<Column> read(Document file, List<String> expected, Notation notation);

    /** The text that {@link #read} works on, for a file that may be no table. Throws an InputException. */
    String text(Document file, Notation notation);

    /** A column. All of a table have one size. What cannot be read as it is asked for throws an InputException. */
    interface Column {
        String name();

        /** Disregards case, spaces, underscores and a unit in brackets. */
        boolean isCalled(String name);

        /** Whether it has one of the names that event files give their times, such as {@code timestamp}. */
        boolean mayHoldTimes();

        /** Likewise for their nodes, such as {@code sensor}. */
        boolean mayHoldNodes();

        int size();

        /** Whether at least half of its values are numbers. */
        boolean isNumeric();

        /** Null if it is empty, or says that there is no value. */
        @Nullable
        String text(int row);

        /** NaN if it has no text. */
        double number(int row);

        /** A Double if it is spelt as a number, else as {@link #text}. */
        @Nullable
        Object value(int row);

        /** Unix milliseconds. */
        long[] times();

        SourcePosition position(int row);
    }
}
