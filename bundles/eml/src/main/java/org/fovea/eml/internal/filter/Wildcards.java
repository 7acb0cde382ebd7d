package org.fovea.eml.internal.filter;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The patterns of {@code PropertyIsLike}. Unlike a regular expression, it never goes back past the last wildcard. */
record Wildcards(String many, String one, String escape, boolean matchCase) {
    private static final int MANY = -1;
    private static final int ONE = -2;

    boolean matches(String pattern, String text) {
        int[] wanted = compile(pattern);
        int[] given = text.codePoints().map(this::fold).toArray();
        int next = 0;
        int lastMany = -1;
        int resume = 0;
        int at = 0;
        while (at < given.length) {
            if (next < wanted.length && (wanted[next] == ONE || wanted[next] == given[at])) {
                next++;
                at++;
            } else if (next < wanted.length && wanted[next] == MANY) {
                lastMany = next++;
                resume = at;
            } else if (lastMany >= 0) {
                next = lastMany + 1;
                at = ++resume;
            } else {
                return false;
            }
        }
        return Arrays.stream(wanted, next, wanted.length).allMatch(rest -> rest == MANY);
    }

    private int[] compile(String pattern) {
        IntStream.Builder wanted = IntStream.builder();
        int at = 0;
        while (at < pattern.length()) {
            boolean escaped = stands(escape, pattern, at) && at + escape.length() < pattern.length();
            if (!escaped && stands(many, pattern, at)) {
                wanted.add(MANY);
                at += many.length();
            } else if (!escaped && stands(one, pattern, at)) {
                wanted.add(ONE);
                at += one.length();
            } else {
                at += escaped ? escape.length() : 0;
                int character = pattern.codePointAt(at);
                wanted.add(fold(character));
                at += Character.charCount(character);
            }
        }
        return wanted.build().toArray();
    }

    private static boolean stands(String mark, String pattern, int at) {
        return !mark.isEmpty() && pattern.startsWith(mark, at);
    }

    private int fold(int character) {
        return matchCase ? character : Character.toLowerCase(Character.toUpperCase(character));
    }
}
