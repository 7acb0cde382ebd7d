package org.fovea.learning.internal.train;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.kinds.AssociationTrainer;
import org.fovea.learning.internal.train.Frame.Series;

/** Reads baskets in the layouts that tables give them. */
record Baskets(Frame frame) {
    private static final Pattern YES = Pattern.compile("(?i)1|true|t|yes|y|x");
    private static final Pattern YES_OR_NO = Pattern.compile(YES.pattern() + "|0|false|f|no|n");

    static boolean isTickOrCross(String cell) {
        return YES_OR_NO.matcher(cell).matches();
    }

    List<List<Object>> in(List<Series> columns) {
        List<Series> ticked = columns.stream()
                .filter(column -> frame.labels(column).allMatch(Baskets::isTickOrCross))
                .toList();
        if (ticked.size() >= Math.max(2, columns.size() - 1)) {
            return ofRows(row -> ticked.stream()
                    .filter(column -> cell(column, row).anyMatch(YES.asMatchPredicate()))
                    .map(Series::name));
        }
        List<Series> places = places(columns);
        if (!places.isEmpty()) {
            return ofRows(row -> places.stream().flatMap(column -> cell(column, row)));
        }
        if (columns.size() > 2) {
            throw refusal(
                    "it is not clear which columns hold the baskets",
                    "name the column of the items with --features, after that of the basket if each row has only one");
        }
        Series items = columns.get(columns.size() - 1);
        if (columns.size() == 2
                && frame.labels(columns.get(0)).distinct().count()
                        < frame.labels(columns.get(0)).count()) {
            return grouped(columns.get(0), items);
        }
        // Where other rows have commas, "whole milk" is one item.
        boolean byBlanks = frame.labels(items).noneMatch(AssociationTrainer::hasMarks);
        return ofRows(row -> cell(items, row).flatMap(text -> AssociationTrainer.basket(text, byBlanks).stream()));
    }

    /** Columns of text such as item1 and item2, from the first that shares a value with a later one. */
    private List<Series> places(List<Series> columns) {
        List<Series> texts =
                columns.stream().filter(column -> !column.numeric()).toList();
        Map<String, Integer> firstWith = new HashMap<>();
        int first = texts.size();
        for (int i = 0; i < texts.size(); i++) {
            for (String item : frame.labels(texts.get(i)).toList()) {
                int earlier = Objects.requireNonNullElse(firstWith.putIfAbsent(item, i), i);
                first = earlier < i ? Math.min(first, earlier) : first;
            }
        }
        if (texts.size() > 1 && texts.stream().anyMatch(column -> firstWith.containsKey(column.name()))) {
            throw refusal(
                    "these baskets have no header", "put each line in quotes, below a first line that says items");
        }
        return texts.subList(first, texts.size());
    }

    private List<List<Object>> grouped(Series basket, Series item) {
        Map<String, List<String>> baskets = new LinkedHashMap<>();
        IntStream.range(0, frame.size())
                .forEach(row -> cell(basket, row)
                        .forEach(name -> cell(item, row)
                                .forEach(baskets.computeIfAbsent(name, first -> new ArrayList<>())::add)));
        return sorted(baskets.values().stream());
    }

    private List<List<Object>> ofRows(IntFunction<Stream<String>> items) {
        return sorted(IntStream.range(0, frame.size()).mapToObj(items).map(Stream::toList));
    }

    private static List<List<Object>> sorted(Stream<List<String>> baskets) {
        return baskets.filter(items -> !items.isEmpty())
                .map(items -> List.<Object>copyOf(new TreeSet<>(items)))
                .toList();
    }

    private static Stream<String> cell(Series column, int row) {
        return Stream.ofNullable(column.label().apply(row));
    }

    private InputException refusal(String message, String hint) {
        return new InputException(Diagnostic.error(SourcePosition.of(frame.origin()), "cannot-train", message)
                .suggest(hint));
    }
}
