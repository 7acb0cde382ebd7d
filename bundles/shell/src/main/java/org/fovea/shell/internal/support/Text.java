package org.fovea.shell.internal.support;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.api.model.Times;
import org.fovea.api.results.Output;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Spells values for a terminal. */
public final class Text {
    /** Controls, and the marks that break or reverse a line. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u061C\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069]");

    private static final int NAMED = 4;

    private Text() {}

    /** One line that a terminal shows and does not obey. */
    public static String line(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(escape(found.group().charAt(0))));
    }

    /** Like {@link #line}, but keeps the line breaks. */
    public static String lines(String text) {
        return text.lines().map(Text::line).collect(Collectors.joining("\n"));
    }

    public static String time(@Nullable Long millis) {
        return millis == null ? "" : Instant.ofEpochMilli(millis).toString();
    }

    public static String duration(Duration duration) {
        return Times.format(duration.toMillis()) + "s";
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** The first few, and how many more there are. */
    public static String some(Collection<String> names) {
        String first = names.stream().limit(NAMED).collect(Collectors.joining(", "));
        return names.size() > NAMED ? first + " and " + (names.size() - NAMED) + " more" : first;
    }

    public static String problem(RunSummary.FoldedProblem folded) {
        Output.Problem first = folded.first();
        String when = (folded.count() == 1 ? "at " : count(folded.count(), "time") + ", first at ")
                + Times.format(first.time());
        return Diagnostic.error(first.position(), "phase-" + first.phase(), first.problem() + " (" + when + ")")
                .render();
    }

    private static String escape(char control) {
        return switch (control) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format(Locale.ROOT, "\\u%04x", (int) control);
        };
    }
}
