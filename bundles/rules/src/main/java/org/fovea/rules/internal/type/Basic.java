package org.fovea.rules.internal.type;

import java.util.Locale;

/** The types without parts. */
public enum Basic implements ValueType {
    STRING,
    INTEGER,
    FLOAT,
    BOOLEAN,
    TIME,
    DURATION,
    /** Known only when the value comes, as from a table. */
    ANY,
    /** That of null, and of the elements of an empty list. */
    NOTHING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
