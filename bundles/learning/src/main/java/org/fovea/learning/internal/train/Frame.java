package org.fovea.learning.internal.train;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.events.Tables;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Trainer;
import org.fovea.learning.internal.shared.Columns;
import org.jspecify.annotations.Nullable;

/**
 * The columns that can be learned from.
 *
 * @param ordered whether its rows follow each other in time, so that neighbours are alike
 */
public record Frame(String origin, int size, List<Series> columns, boolean ordered) {
    private static final Pattern DIGITS = Pattern.compile("\\d++");
    private static final Pattern NUMERAL = Pattern.compile("[-+(]?[\\d.,]++[-)]?");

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
                    column.name(),
                    column::isCalled,
                    column.isNumeric() || isOfNumerals(column),
                    row -> labelOf(column, row),
                    column::number);
        }

        /** Such as (5) and 5-, which must be refused rather than learned as categories. */
        private static boolean isOfNumerals(Tables.Column column) {
            return IntStream.range(0, column.size()).anyMatch(row -> column.value(row) instanceof Double)
                    && IntStream.range(0, column.size())
                            .mapToObj(column::text)
                            .allMatch(text ->
                                    text == null || NUMERAL.matcher(text).matches());
        }

        static @Nullable String labelOf(Tables.Column column, int row) {
            String text = column.text(row);
            return text == null || DIGITS.matcher(text).matches() ? text : Examples.category(column.value(row));
        }
    }

    /**
     * A table as it is, or else its events by measurement.
     *
     * @param target with events, a field, or the measurement whose readings make the rows; null for any
     */
    public static Frame of(String origin, List<Tables.Column> table, @Nullable String target) {
        boolean ofEvents = Stream.of("time", "measurement")
                .allMatch(name -> Columns.find(table, name).isPresent());
        Supplier<Frame> asItIs = () -> new Frame(
                origin, table.get(0).size(), table.stream().map(Series::of).toList(), ofEvents);
        boolean isField = target != null && Columns.find(table, target).isPresent();
        return isField ? asItIs.get() : EventRows.of(origin, table, target).orElseGet(asItIs);
    }

    /** With these columns as text, whatever their values look like. */
    public Frame withCategories(List<String> names) {
        List<Series> chosen = names.stream().map(this::require).toList();
        return new Frame(
                origin,
                size,
                columns.stream()
                        .map(column -> chosen.contains(column)
                                ? new Series(column.name, column.isCalled, false, column.label, column.number)
                                : column)
                        .toList(),
                ordered);
    }

    /** Two texts of a column that differ only in case or in a last full stop, and so may be meant as one. */
    public Optional<List<String>> nearTwins(String name) {
        Series column = require(name);
        return column.numeric ? Optional.empty() : nearTwinsAmong(labels(column));
    }

    /** Likewise two items of the baskets in these columns. */
    public Optional<List<String>> nearTwinItems(List<String> names) {
        return nearTwinsAmong(examples(Trainer.Task.ASSOCIATE, names, null).rows().stream()
                .flatMap(List::stream)
                .map(String::valueOf));
    }

    private static Optional<List<String>> nearTwinsAmong(Stream<String> texts) {
        Map<String, String> seen = new HashMap<>();
        for (String text : texts.distinct().toList()) {
            String plain = text.substring(0, text.length() - (text.endsWith(".") ? 1 : 0));
            String twin = seen.putIfAbsent(plain.toLowerCase(Locale.ROOT), text);
            if (twin != null) {
                return Optional.of(List.of(twin, text));
            }
        }
        return Optional.empty();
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

    /** A column's values, without its empty cells. */
    Stream<String> labels(Series column) {
        return IntStream.range(0, size).mapToObj(column.label).flatMap(Stream::ofNullable);
    }

    public List<String> names() {
        return columns.stream().map(Series::name).toList();
    }

    /** Rows that lack one of these values are left out. */
    public Examples examples(Trainer.Task task, List<String> features, @Nullable String target) {
        List<Series> inputs = features.stream().map(this::require).toList();
        if (task == Trainer.Task.ASSOCIATE) {
            return new Examples(task, features, new Baskets(this).in(inputs), List.of());
        }
        Series output = target == null ? null : require(target);
        List<List<Object>> rows = new ArrayList<>();
        List<Object> targets = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int row = i;
            if (Stream.concat(inputs.stream(), Stream.ofNullable(output))
                    .allMatch(column -> column.label.apply(row) != null)) {
                rows.add(inputs.stream()
                        .map(column -> cell(column, row, column.numeric && task != Trainer.Task.RATE))
                        .toList());
                if (output != null) {
                    targets.add(cell(output, row, task != Trainer.Task.CLASSIFY));
                }
            }
        }
        return new Examples(task, features, rows, targets);
    }

    private static Object cell(Series column, int row, boolean asNumber) {
        return asNumber ? (Object) column.number.applyAsDouble(row) : Objects.requireNonNull(column.label.apply(row));
    }
}
