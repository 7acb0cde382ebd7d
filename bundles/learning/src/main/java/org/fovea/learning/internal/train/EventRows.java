package org.fovea.learning.internal.train;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.events.Tables;
import org.fovea.api.learning.Examples;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.shared.Columns;
import org.fovea.learning.internal.shared.LocalNames;
import org.jspecify.annotations.Nullable;

/** Turns events into rows: one for each node and time with a reading of the target, beside the node's newest others. */
final class EventRows {
    private static final int MOST_MEASUREMENTS = 1_000;

    private EventRows() {}

    /** Empty unless the table has the columns of long events. */
    static Optional<Frame> of(String origin, List<Tables.Column> table, @Nullable String target) {
        List<Tables.Column> parts = Stream.of(
                        Columns.find(table, "time")
                                .or(() -> table.stream()
                                        .filter(Tables.Column::mayHoldTimes)
                                        .findFirst()),
                        Columns.find(table, "node")
                                .or(() -> table.stream()
                                        .filter(Tables.Column::mayHoldNodes)
                                        .findFirst()),
                        Columns.find(table, "measurement"),
                        Columns.find(table, "value"))
                .flatMap(Optional::stream)
                .toList();
        return parts.size() < 4
                ? Optional.empty()
                : Optional.of(join(origin, parts.get(0).times(), parts.get(1), parts.get(2), parts.get(3), target));
    }

    private static Frame join(
            String origin,
            long[] times,
            Tables.Column nodes,
            Tables.Column kinds,
            Tables.Column values,
            @Nullable String target) {
        // A measurement goes by the first spelling of its local name, as its streams do.
        Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Map<Integer, String> readings = new LinkedHashMap<>();
        for (int row = 0; row < times.length; row++) {
            if (kinds.text(row) != null && values.text(row) != null) {
                String kind = LocalNames.of(Examples.category(kinds.text(row)));
                readings.put(row, spellings.computeIfAbsent(kind, first -> first));
            }
        }
        if (readings.isEmpty()) {
            throw new InputException(
                    SourcePosition.of(origin), "no-examples", "no event has a measurement and a value");
        }
        List<String> names =
                spellings.values().stream().sorted(NaturalOrder::compare).toList();
        if (names.size() > MOST_MEASUREMENTS) {
            throw new InputException(SourcePosition.of(origin), "too-large", "these events have too many measurements");
        }
        Function<Integer, String> node = row -> String.valueOf(nodes.text(row));
        Comparator<Integer> instant =
                Comparator.<Integer>comparingLong(row -> times[row]).thenComparing(node, NaturalOrder::compare);
        List<Integer> order = readings.keySet().stream().sorted(instant).toList();
        // A row holds, for each measurement, the number of its newest event plus 1.
        Map<String, int[]> newest = new HashMap<>();
        List<int[]> rows = new ArrayList<>();
        String goal = target == null ? null : LocalNames.of(target);
        boolean wanted = false;
        for (int i = 0; i < order.size(); i++) {
            int event = order.get(i);
            int[] row = newest.computeIfAbsent(node.apply(event), first -> new int[names.size()]);
            row[names.indexOf(readings.get(event))] = event + 1;
            wanted |= goal == null || goal.equalsIgnoreCase(readings.get(event));
            if (wanted && (i + 1 == order.size() || instant.compare(event, order.get(i + 1)) != 0)) {
                rows.add(row.clone());
                wanted = false;
            }
        }
        return new Frame(
                origin,
                rows.size(),
                IntStream.range(0, names.size())
                        .mapToObj(column ->
                                series(names.get(column), rows.size(), row -> rows.get(row)[column] - 1, values))
                        .toList(),
                true);
    }

    private static Frame.Series series(String name, int size, IntUnaryOperator event, Tables.Column values) {
        boolean numeric =
                IntStream.range(0, size).map(event).anyMatch(row -> row >= 0 && values.value(row) instanceof Double);
        return new Frame.Series(
                name,
                given -> name.equalsIgnoreCase(LocalNames.of(given)),
                numeric,
                row -> event.applyAsInt(row) < 0 ? null : Frame.Series.labelOf(values, event.applyAsInt(row)),
                row -> values.number(event.applyAsInt(row)));
    }
}
