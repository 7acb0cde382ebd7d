package org.fovea.api.model;

import org.jspecify.annotations.Nullable;

/** Compares names with digit runs as numbers, so that {@code panel_2} comes before {@code panel_10}. */
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            char x = a.charAt(i);
            char y = b.charAt(j);
            if (isDigit(x) && isDigit(y)) {
                int endA = endOfDigits(a, i);
                int endB = endOfDigits(b, j);
                int order = compareNumbers(a, i, endA, b, j, endB);
                if (order != 0) {
                    return order;
                }
                i = endA;
                j = endB;
            } else if (x != y) {
                return isDigit(x) ? -1 : isDigit(y) ? 1 : Character.compare(x, y);
            } else {
                i++;
                j++;
            }
        }
        int order = Integer.compare(a.length() - i, b.length() - j);
        // Names that differ only in leading zeros are still different names.
        return order != 0 ? order : a.compareTo(b);
    }

    /** Orders any plain data: null, then numbers by size, then the rest by its text. */
    public static int compareValues(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return Boolean.compare(a != null, b != null);
        }
        if (a instanceof Number x && b instanceof Number y) {
            return Double.compare(x.doubleValue(), y.doubleValue());
        }
        if (a instanceof Number || b instanceof Number) {
            return a instanceof Number ? -1 : 1;
        }
        return compare(a.toString(), b.toString());
    }

    private static int compareNumbers(String a, int fromA, int endA, String b, int fromB, int endB) {
        for (int place = Math.max(endA - fromA, endB - fromB); place > 0; place--) {
            char x = endA - place < fromA ? '0' : a.charAt(endA - place);
            char y = endB - place < fromB ? '0' : b.charAt(endB - place);
            if (x != y) {
                return Character.compare(x, y);
            }
        }
        return 0;
    }

    private static int endOfDigits(String text, int from) {
        int end = from;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
