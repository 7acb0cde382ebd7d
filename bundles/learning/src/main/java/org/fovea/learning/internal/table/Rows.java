package org.fovea.learning.internal.table;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.learning.Examples;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.shared.Columns;
import org.fovea.learning.internal.shared.LocalNames;
import org.jspecify.annotations.Nullable;

/** A table's rows by their key. */
public final class Rows {
    private final String file;
    private final List<String> columns;
    private final Map<List<String>, List<@Nullable Object>> byKey = new HashMap<>();
    /** Rows whose key has a prefix or is an IRI. Empty where two of them share a local name. */
    private final Map<List<String>, Optional<List<@Nullable Object>>> byLocalKey = new HashMap<>();

    private @Nullable List<String> repeated;

    /** Throws an InputException if a column of the key is missing. */
    public Rows(String file, List<String> key, Knowledge.Table table) {
        this.file = file;
        this.columns = table.columns();
        List<Integer> places = key.stream().map(this::placeOf).toList();
        for (List<@Nullable Object> row : table.rows()) {
            if (row.size() != columns.size()) {
                throw new IllegalArgumentException("each row must have " + columns.size() + " cells");
            }
            List<String> parts =
                    places.stream().map(place -> Examples.label(row.get(place))).toList();
            boolean keyed = places.stream().allMatch(place -> row.get(place) != null);
            if (keyed
                    && !Objects.requireNonNullElse(byKey.putIfAbsent(parts, row), row)
                            .equals(row)) {
                repeated = parts;
            }
            List<String> local = local(parts);
            if (keyed && !local.equals(parts)) {
                byLocalKey.merge(local, Optional.of(row), (one, other) -> one.equals(other) ? one : Optional.empty());
            }
        }
    }

    void requireDistinctKeys() {
        if (repeated != null) {
            throw new InputException(
                    SourcePosition.of(file), "repeated-key", "two rows have the key " + String.join(", ", repeated));
        }
    }

    /** A node is also found if the table or the caller has only its local name. Null if there is no such row. */
    public @Nullable Map<String, @Nullable Object> find(List<?> given) {
        List<String> key = parts(given).stream().map(Examples::label).toList();
        List<@Nullable Object> cells = byKey.get(key);
        if (cells == null) {
            List<String> local = local(key);
            cells = local.equals(key)
                    ? byLocalKey.getOrDefault(key, Optional.empty()).orElse(null)
                    : byKey.get(local);
        }
        if (cells == null) {
            return null;
        }
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            row.put(columns.get(i), cells.get(i));
        }
        return row;
    }

    private static List<String> local(List<String> key) {
        return key.stream().map(LocalNames::of).toList();
    }

    /** A key of several columns comes as one list. */
    static List<?> parts(List<?> given) {
        return given.size() == 1 && given.get(0) instanceof List<?> parts ? parts : given;
    }

    private int placeOf(String column) {
        return columns.contains(column)
                ? columns.indexOf(column)
                : IntStream.range(0, columns.size())
                        .filter(place -> columns.get(place).equalsIgnoreCase(column))
                        .findFirst()
                        .orElseThrow(() -> Columns.missing(file, column, columns));
    }
}
