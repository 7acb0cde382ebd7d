package org.fovea.api.events;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to read event files.
 *
 * @param measurements what is measured, where a file does not say
 * @param textMeasurements the measurements whose values are text even where they look like numbers
 * @param badRows the file that lists skipped rows; null if a bad row stops the reading
 * @param demand what is taken in besides the declared streams
 * @param inArrivalOrder whether events count in the order written. The clock then holds where their times go back
 */
public record ReadOptions(
        List<String> measurements,
        Columns columns,
        Notation notation,
        Set<String> textMeasurements,
        @Nullable Path badRows,
        Demand demand,
        boolean inArrivalOrder) {
    public static final ReadOptions DEFAULTS =
            new ReadOptions(List.of(), Columns.USUAL, Notation.DETECTED, Set.of(), null);

    public ReadOptions {
        measurements = List.copyOf(measurements);
        textMeasurements = Set.copyOf(textMeasurements);
    }

    /** For the declared streams, in order of time. */
    public ReadOptions(
            List<String> measurements,
            Columns columns,
            Notation notation,
            Set<String> textMeasurements,
            @Nullable Path badRows) {
        this(measurements, columns, notation, textMeasurements, badRows, Demand.NONE, false);
    }

    /** What the values of a file without named measurements measure; null unless exactly one was given. */
    public @Nullable String measurement() {
        return measurements.size() == 1 ? measurements.get(0) : null;
    }

    /** What the nodes of a table provide where it does not say: the measurements given, or else the value columns'. */
    public List<String> provided() {
        if (!measurements.isEmpty() || columns.measurement() != null) {
            return measurements;
        }
        return columns.values().stream()
                .map(column -> column.substring(column.lastIndexOf('=') + 1))
                .toList();
    }

    public ReadOptions withMeasurement(String kind) {
        return new ReadOptions(List.of(kind), columns, notation, textMeasurements, badRows, demand, inArrivalOrder);
    }

    public ReadOptions withColumns(Columns names) {
        return new ReadOptions(measurements, names, notation, textMeasurements, badRows, demand, inArrivalOrder);
    }

    public ReadOptions withNotation(Notation spelling) {
        return new ReadOptions(measurements, columns, spelling, textMeasurements, badRows, demand, inArrivalOrder);
    }

    public ReadOptions withTextMeasurements(Set<String> kinds) {
        return new ReadOptions(measurements, columns, notation, kinds, badRows, demand, inArrivalOrder);
    }

    public ReadOptions skippingBadRows(Path list) {
        return new ReadOptions(measurements, columns, notation, textMeasurements, list, demand, inArrivalOrder);
    }

    public ReadOptions withDemand(Demand wanted) {
        return new ReadOptions(measurements, columns, notation, textMeasurements, badRows, wanted, inArrivalOrder);
    }

    public ReadOptions withArrivalOrder(boolean kept) {
        return new ReadOptions(measurements, columns, notation, textMeasurements, badRows, demand, kept);
    }
}
