package org.fovea.eml.internal.value;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Points in time as XML Schema and GML write them. Without a zone they are UTC. */
public final class IsoTime {
    private static final Pattern TIME = Pattern.compile("(\\d{4})-(\\d\\d)-(\\d\\d)"
            + "(?:[T ](\\d\\d)(?::([0-5]\\d)(?::([0-5]\\d|60)(?:[.,](\\d+))?)?)?)?"
            + " ?(Z|[+-]\\d\\d(?::?\\d\\d)?)?");

    private IsoTime() {}

    /** Unix milliseconds, or null if the text is no time. */
    public static @Nullable Long parse(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            return null;
        }
        try {
            long day = LocalDate.of(field(text, time, 1), field(text, time, 2), field(text, time, 3))
                    .toEpochDay();
            long second = field(text, time, 4) * 3600L + field(text, time, 5) * 60L + field(text, time, 6);
            int offset =
                    time.group(8) == null ? 0 : ZoneOffset.of(time.group(8)).getTotalSeconds();
            int millis = time.group(7) == null ? 0 : Integer.parseInt((time.group(7) + "00").substring(0, 3));
            return second > 86_400 ? null : (day * 86_400 + second - offset) * 1000 + millis;
        } catch (DateTimeException e) {
            return null;
        }
    }

    private static int field(String text, Matcher time, int group) {
        return time.start(group) < 0 ? 0 : Integer.parseInt(text, time.start(group), time.end(group), 10);
    }

    public static String format(long millis) {
        return Instant.ofEpochMilli(millis).toString();
    }
}
