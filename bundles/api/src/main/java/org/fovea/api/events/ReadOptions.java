package org.fovea.api.events;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to read event files.
 *
 * @param measurement what the values measure, where a file does not say
 * @param textMeasurements the measurements whose values are text even where they look like numbers
 * @param badRows the file that lists skipped rows; null if a bad row stops the reading
 */
public record ReadOptions(
        @Nullable String measurement,
        Columns columns,
        Notation notation,
        Set<String> textMeasurements,
        @Nullable Path badRows) {
    public static final ReadOptions DEFAULTS = new ReadOptions(null, Columns.USUAL, Notation.DETECTED, Set.of(), null);

    public ReadOptions {
        textMeasurements = Set.copyOf(textMeasurements);
    }

    public ReadOptions withMeasurement(String kind) {
        return new ReadOptions(kind, columns, notation, textMeasurements, badRows);
    }

    public ReadOptions withColumns(Columns names) {
        return new ReadOptions(measurement, names, notation, textMeasurements, badRows);
    }

    public ReadOptions withNotation(Notation spelling) {
        return new ReadOptions(measurement, columns, spelling, textMeasurements, badRows);
    }

    public ReadOptions withTextMeasurements(Set<String> kinds) {
        return new ReadOptions(measurement, columns, notation, kinds, badRows);
    }

    public ReadOptions skippingBadRows(Path list) {
        return new ReadOptions(measurement, columns, notation, textMeasurements, list);
    }
}
