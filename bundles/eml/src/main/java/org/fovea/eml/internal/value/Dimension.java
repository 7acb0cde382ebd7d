package org.fovea.eml.internal.value;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Base units with their exponents. */
record Dimension(NavigableMap<String, Integer> exponents) {
    static final Dimension NONE = new Dimension(Collections.emptyNavigableMap());

    private static final Pattern FACTOR = Pattern.compile("([^.\\d-]+)(-?\\d{1,9})?");

    /** Reads what {@link #toString} writes. */
    static Dimension parse(String text) {
        NavigableMap<String, Integer> exponents = new TreeMap<>();
        FACTOR.matcher(text)
                .results()
                .forEach(factor -> exponents.put(
                        factor.group(1), factor.group(2) == null ? 1 : Integer.parseInt(factor.group(2))));
        return new Dimension(exponents);
    }

    Dimension times(Dimension other, int power) {
        NavigableMap<String, Integer> product = new TreeMap<>(exponents);
        other.exponents.forEach((unit, exponent) -> product.merge(unit, exponent * power, Integer::sum));
        product.values().removeIf(exponent -> exponent == 0);
        return new Dimension(product);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(".");
        exponents.forEach((unit, exponent) -> text.add(exponent == 1 ? unit : unit + exponent));
        return text.toString();
    }
}
