package org.fovea.api.events;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/** Makes {@link ReadOptions} of text, given under the names of the options of {@code fovea run}. */
public final class ReadSettings {
    /** Where an option repeats, its values are parted by commas. */
    public static final List<String> NAMES = List.of(
            "measurement",
            "time-column",
            "node-column",
            "node-separator",
            "measurement-column",
            "value-column",
            "text",
            "timezone",
            "time-format",
            "decimal",
            "encoding",
            "skip-bad-rows");

    private ReadSettings() {}

    /**
     * Throws an InputException that names a faulty setting. Other names are passed over.
     *
     * @param badRows where to list bad rows, if they are to be skipped
     */
    public static ReadOptions parse(Map<String, String> settings, Path badRows) {
        return new ReadOptions(
                list(settings.get("measurement")),
                new Columns(
                        settings.get("time-column"),
                        list(settings.get("node-column")),
                        settings.get("node-separator"),
                        settings.get("measurement-column"),
                        list(settings.get("value-column"))),
                notation(settings::get, ""),
                Set.copyOf(list(settings.get("text"))),
                skips(settings.getOrDefault("skip-bad-rows", "false")) ? badRows : null);
    }

    /**
     * The part on encoding, decimals and times alone.
     *
     * @param settings gives null for one that is absent
     * @param prefix what a message puts before a setting's name
     */
    public static Notation notation(Function<String, @Nullable String> settings, String prefix) {
        return new Notation(
                charset(prefix + "encoding", settings.apply("encoding")),
                decimalMark(prefix + "decimal", settings.apply("decimal")),
                zone(prefix + "timezone", settings.apply("timezone")),
                settings.apply("time-format"));
    }

    private static List<String> list(@Nullable String text) {
        return text == null
                ? List.of()
                : Arrays.stream(text.split(","))
                        .map(String::strip)
                        .filter(item -> !item.isEmpty())
                        .toList();
    }

    private static boolean skips(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw unknown("skip-bad-rows", text, "write true or false");
        };
    }

    private static ZoneId zone(String name, @Nullable String text) {
        if (text == null) {
            return ZoneOffset.UTC;
        }
        try {
            return ZoneId.of(text);
        } catch (DateTimeException e) {
            String guess = Spelling.didYouMean(text, ZoneId.getAvailableZoneIds());
            throw unknown(name, text, guess == null ? "write it like Europe/Zurich or +01:00" : guess);
        }
    }

    private static @Nullable Charset charset(String name, @Nullable String text) {
        if (text == null) {
            return null;
        }
        try {
            return Charset.forName(text);
        } catch (IllegalArgumentException e) {
            throw unknown(name, text, "write it like UTF-8, windows-1250 or Shift_JIS");
        }
    }

    private static Notation.@Nullable DecimalMark decimalMark(String name, @Nullable String text) {
        if (text == null) {
            return null;
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "point", "." -> Notation.DecimalMark.POINT;
            case "comma", "," -> Notation.DecimalMark.COMMA;
            default -> throw unknown(name, text, "write point or comma");
        };
    }

    private static InputException unknown(String name, String value, String remedy) {
        return new InputException(
                Diagnostic.error(SourcePosition.of(name), "bad-option", "\"" + value + "\" is not known")
                        .suggest(remedy));
    }
}
