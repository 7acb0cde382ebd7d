package org.fovea.api.source;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds what a user may have meant by a name that is not known. */
public final class Spelling {
    private Spelling() {}

    /** The closest candidates, best first, however far off they are. Linear in the number of candidates. */
    public static List<String> nearest(String name, Collection<String> candidates, int most) {
        return candidates.stream()
                .map(candidate -> Map.entry(distance(name, candidate), candidate))
                .sorted(Map.Entry.<Integer, String>comparingByKey().thenComparing(Map.Entry.comparingByValue()))
                .limit(most)
                .map(Map.Entry::getValue)
                .toList();
    }

    /** "did you mean X?" if a candidate is close enough to be a slip of the hand. */
    public static @Nullable String didYouMean(String name, Collection<String> candidates) {
        return nearest(name, candidates, 1).stream()
                .filter(candidate -> distance(name, candidate) <= Math.max(2, name.length() / 3))
                .map(candidate -> "did you mean " + candidate + "?")
                .findFirst()
                .orElse(null);
    }

    /** Levenshtein distance, ignoring case. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.regionMatches(true, i - 1, b, j - 1, 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
