package org.fovea.cli.internal.compare;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.json.JsonWriter;
import org.jspecify.annotations.Nullable;

/**
 * Says in words how two JSON values differ.
 *
 * @param left what to call the first value
 * @param right what to call the second
 * @param lenient whether the second may have more fields, and numbers may be off by a millionth
 */
record Comparison(String left, String right, boolean lenient) {
    private static final double TOLERANCE = 1e-6;
    private static final int LONGEST_VALUE = 200;

    /** One line for each field that differs. */
    List<String> differences(@Nullable Object a, @Nullable Object b) {
        List<String> found = new ArrayList<>();
        compare("", a, b, found);
        return found;
    }

    private void compare(String path, @Nullable Object a, @Nullable Object b, List<String> found) {
        if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
            compareFields(path.isEmpty() ? "" : path + ".", x, y, found);
        } else if (a instanceof List<?> x && b instanceof List<?> y) {
            compareMembers(path, x, y, found);
        } else if (!same(a, b)) {
            found.add(describe(path, show(a), show(b)));
        }
    }

    private void compareFields(String prefix, Map<?, ?> a, Map<?, ?> b, List<String> found) {
        a.forEach((name, value) -> {
            if (b.containsKey(name)) {
                compare(prefix + name, value, b.get(name), found);
            } else {
                found.add(describe(prefix + name, show(value), "nothing"));
            }
        });
        b.forEach((name, value) -> {
            if (!lenient && !a.containsKey(name)) {
                found.add(describe(prefix + name, "nothing", show(value)));
            }
        });
    }

    private void compareMembers(String path, List<?> a, List<?> b, List<String> found) {
        List<?> onlyA = without(a, b);
        List<?> onlyB = without(b, a);
        boolean names = Stream.concat(a.stream(), b.stream()).allMatch(String.class::isInstance);
        if (names && !(onlyA.isEmpty() && onlyB.isEmpty())) {
            found.add(path + ": "
                    + Stream.of(Map.entry(left, onlyA), Map.entry(right, onlyB))
                            .filter(side -> !side.getValue().isEmpty())
                            .map(side -> "only " + side.getKey() + " " + show(side.getValue()))
                            .collect(Collectors.joining(", ")));
        } else if (a.size() != b.size() || (names && !a.equals(b))) {
            found.add(describe(path, show(a), show(b)));
        } else {
            IntStream.range(0, a.size()).forEach(i -> compare(path + "[" + i + "]", a.get(i), b.get(i), found));
        }
    }

    private boolean same(@Nullable Object a, @Nullable Object b) {
        if (a instanceof BigDecimal x && b instanceof BigDecimal y) {
            return x.compareTo(y) == 0 || (lenient && Math.abs(x.doubleValue() - y.doubleValue()) <= TOLERANCE);
        }
        return Objects.equals(a, b);
    }

    private String describe(String path, String a, String b) {
        return path + ": " + left + " " + a + ", " + right + " " + b;
    }

    private static List<?> without(List<?> members, List<?> others) {
        Set<?> excluded = new HashSet<>(others);
        return members.stream().filter(member -> !excluded.contains(member)).toList();
    }

    static String show(@Nullable Object value) {
        return shorten(JsonWriter.PLAIN.text(value));
    }

    static String shorten(String text) {
        return text.length() <= LONGEST_VALUE ? text : text.substring(0, LONGEST_VALUE) + "...";
    }
}
