package org.fovea.live.internal.shared;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.model.Times;
import org.fovea.api.source.Spelling;

/** Reads Config Admin properties, and notes those that are wrong or unknown. */
final class SettingsReader {
    /** A century, which still fits a long as nanoseconds. */
    private static final Duration LONGEST = Duration.ofDays(36_500);

    /** Config Admin, Declarative Services and Karaf add their own, and all of those have a dot. */
    private static final String FRAMEWORK_MARK = ".";

    private final Map<String, String> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> problems = new ArrayList<>();

    SettingsReader(Map<String, ?> properties) {
        properties.forEach((key, value) -> given.put(key, String.valueOf(value).strip()));
    }

    String text(String key, String usual) {
        return read(key, usual, "a name", Optional::of);
    }

    boolean flag(String key) {
        return read(
                key,
                false,
                "true or false",
                text -> Stream.of(true, false)
                        .filter(truth -> text.equalsIgnoreCase(truth.toString()))
                        .findFirst());
    }

    int number(String key, int usual, int least) {
        return read(
                key,
                usual,
                "a whole number of at least " + least,
                text -> Optional.of(text)
                        .filter(digits -> digits.matches("\\d{1,9}"))
                        .map(Integer::valueOf)
                        .filter(number -> number >= least));
    }

    Duration duration(String key, Duration usual, Duration least) {
        String expected =
                "a duration such as 90s, 5m or 7d" + (least.isZero() ? "" : ", of at least " + least.toMillis() + "ms");
        return read(
                key,
                usual,
                expected,
                text -> Times.duration(text.equals("0") ? "0s" : text.replace(" ", ""))
                        .filter(duration -> duration.compareTo(least) >= 0)
                        .map(duration -> duration.compareTo(LONGEST) > 0 ? LONGEST : duration));
    }

    /** Call last. */
    List<String> problems() {
        List<String> all = new ArrayList<>(problems);
        for (String key : given.keySet()) {
            if (!known.contains(key) && !key.contains(FRAMEWORK_MARK)) {
                String hint = Spelling.didYouMean(key, known);
                all.add("there is no setting " + key + (hint == null ? "" : "; " + hint));
            }
        }
        return List.copyOf(all);
    }

    private <T> T read(String key, T usual, String expected, Function<String, Optional<T>> parse) {
        known.add(key);
        String text = given.getOrDefault(key, "");
        Optional<T> value = text.isEmpty() ? Optional.of(usual) : parse.apply(text);
        if (value.isEmpty()) {
            problems.add(key + " is \"" + text + "\", but must be " + expected);
        }
        return value.orElse(usual);
    }
}
