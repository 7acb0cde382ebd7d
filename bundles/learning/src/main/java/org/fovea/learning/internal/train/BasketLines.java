package org.fovea.learning.internal.train;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.learning.internal.train.Frame.Series;

/** Reads the form in which collections of baskets are published, and which is no table: one on each line, and no header. */
public final class BasketLines {
    private static final String COLUMN = "items";
    private static final Pattern MARKS = Pattern.compile("[,;|\t]");
    private static final Pattern BLANKS = Pattern.compile("\\s+");
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=.\"?");
    private static final Pattern NUMBER = Pattern.compile("\\d++");

    private BasketLines() {}

    /** Empty if the text may be a table. */
    public static Optional<Frame> read(String origin, String saved) {
        String text = saved.replace("\uFEFF", "");
        Pattern between = MARKS.matcher(text).find() ? MARKS : BLANKS;
        List<List<String>> lines = text.lines()
                .dropWhile(SEPARATOR_LINE.asMatchPredicate())
                .map(line -> between.splitAsStream(line.replace("\"", ""))
                        .map(String::strip)
                        .filter(item -> !item.isEmpty())
                        .toList())
                .filter(items -> !items.isEmpty())
                .toList();
        if (text.stripLeading().startsWith("{") || !differInLength(lines) || !beginWithItems(lines)) {
            return Optional.empty();
        }
        int first = areNumbered(lines) ? 1 : 0;
        // The last comma keeps a lone item of two words whole.
        List<String> baskets = lines.stream()
                .map(items -> String.join(",", items.subList(first, items.size())) + ",")
                .toList();
        Series column = new Series(COLUMN, COLUMN::equalsIgnoreCase, false, baskets::get, row -> Double.NaN);
        return Optional.of(new Frame(origin, baskets.size(), List.of(column), false));
    }

    /** Lines of one or two cells may be pairs of a basket and an item. */
    private static boolean differInLength(List<List<String>> lines) {
        return lines.stream().anyMatch(items -> items.size() > 2)
                && lines.stream().anyMatch(items -> items.size() != lines.get(0).size());
    }

    /** The names of a header recur only where it is repeated whole, or by chance as ticks. */
    private static boolean beginWithItems(List<List<String>> lines) {
        List<String> first = lines.get(0);
        Set<String> names =
                first.stream().filter(name -> !Baskets.isTickOrCross(name)).collect(Collectors.toSet());
        return lines.stream()
                .anyMatch(items -> !items.equals(first) && items.stream().anyMatch(names::contains));
    }

    /** Whether each basket has its number before its named items. */
    private static boolean areNumbered(List<List<String>> lines) {
        return lines.stream().allMatch(items -> NUMBER.matcher(items.get(0)).matches())
                && !lines.stream().flatMap(List::stream).allMatch(NUMBER.asMatchPredicate());
    }
}
