package org.fovea.learning.internal.train;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fovea.api.events.Tables;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Trainer;
import org.fovea.learning.internal.kinds.AssociationTrainer;
import org.fovea.learning.internal.shared.Columns;
import org.jspecify.annotations.Nullable;

/**
 * The columns that can be learned from.
 *
 * @param ordered whether its rows follow each other in time, so that neighbours are alike
 */
public record Frame(String origin, int size, List<Series> columns, boolean ordered) {
    /**
     * One column.
     *
     * @param label a row's value as text; null if it has none
     */
    public record Series(
            String name,
            Predicate<String> isCalled,
            boolean numeric,
            IntFunction<@Nullable String> label,
            IntToDoubleFunction number) {
        static Series of(Tables.Column column) {
            return new Series(
                    column.name(), column::isCalled, column.isNumeric(), row -> labelOf(column, row), column::number);
        }

        static @Nullable String labelOf(Tables.Column column, int row) {
            String text = column.text(row);
            return text == null || text.matches("\\d++") ? text : Examples.label(column.value(row));
        }
    }

    /**
     * A table as it is, or else its events by measurement.
     *
     * @param target with events, the measurement whose readings make the rows; null for any
     */
    public static Frame of(String origin, List<Tables.Column> table, @Nullable String target) {
        return EventRows.of(origin, table, target)
                .orElseGet(() -> new Frame(
                        origin,
                        table.get(0).size(),
                        table.stream().map(Series::of).toList(),
                        false));
    }

    public Optional<Series> find(String name) {
        return columns.stream()
                .filter(column -> column.name.equals(name))
                .findFirst()
                .or(() -> columns.stream()
                        .filter(column -> column.isCalled.test(name))
                        .findFirst());
    }

    public Series require(String name) {
        return find(name).orElseThrow(() -> Columns.missing(origin, name, names()));
    }

    public List<String> names() {
        return columns.stream().map(Series::name).toList();
    }

    /** Rows that lack one of these values are left out. */
    public Examples examples(Trainer.Task task, List<String> features, @Nullable String target) {
        List<Series> inputs = features.stream().map(this::require).toList();
        Series output = target == null ? null : require(target);
        boolean names = task == Trainer.Task.RATE || task == Trainer.Task.ASSOCIATE;
        List<List<Object>> rows = new ArrayList<>();
        List<Object> targets = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int row = i;
            if (Stream.concat(inputs.stream(), Stream.ofNullable(output))
                    .allMatch(column -> column.label.apply(row) != null)) {
                rows.add(inputs.stream()
                        .map(column -> cell(column, row, column.numeric && !names))
                        .toList());
                if (output != null) {
                    targets.add(cell(output, row, task != Trainer.Task.CLASSIFY));
                }
            }
        }
        return new Examples(task, features, task == Trainer.Task.ASSOCIATE ? baskets(rows) : rows, targets);
    }

    private static Object cell(Series column, int row, boolean asNumber) {
        return asNumber ? (Object) column.number.applyAsDouble(row) : Objects.requireNonNull(column.label.apply(row));
    }

    /** A row lists a basket's items, or names a basket and then some of them. */
    private static List<List<Object>> baskets(List<List<Object>> rows) {
        Map<Object, Set<String>> baskets = new LinkedHashMap<>();
        boolean listed = rows.stream().allMatch(row -> row.size() == 1)
                || rows.stream().map(row -> row.get(0)).distinct().count() == rows.size();
        for (List<Object> row : rows) {
            Object items = row.get(row.size() - 1);
            baskets.computeIfAbsent(listed ? baskets.size() : row.get(0), first -> new TreeSet<>())
                    .addAll(listed ? AssociationTrainer.basket(items) : Set.of(items.toString()));
        }
        return baskets.values().stream().map(List::<Object>copyOf).toList();
    }
}
