package org.fovea.streams.internal.read;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.fovea.api.events.FieldType;
import org.fovea.streams.internal.cell.Numbers;
import org.fovea.streams.internal.cell.Timestamps;
import org.fovea.streams.internal.cell.Words;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/** Reads the cells of one row as the fields of a business event of a time. */
record Cells(Row row, long eventTime, Timestamps times, Numbers numbers) {
    private static final Pattern DAY_NUMBER = Pattern.compile("\\d{5}([.,]\\d+)?");
    private static final long FIRST_YEAR = Duration.ofDays(365).toMillis();
    private static final Pattern WHOLE = Pattern.compile("-?(?:0|[1-9]\\d{0,17})");
    private static final Pattern CODE = Pattern.compile("[+0]\\d+|\\d{19,}");
    private static final double LARGEST_EXACT = 0x1p53;

    /** Throws a BadRow if it is not of the type. Without one, it is what it looks like. */
    @Nullable
    Object read(int cell, String field, @Nullable FieldType declared) {
        FieldType type = declared == null ? FieldType.ANY : declared;
        if (row.isEmpty(cell)) {
            return row.isJsonText(cell) && (type == FieldType.ANY || type == FieldType.TEXT) ? "" : null;
        }
        if (type == FieldType.ANY) {
            return guess(cell);
        }
        if (row.fields(cell) == null && type != FieldType.TEXT && Words.isNoReading(row.text(cell))) {
            return null;
        }
        Object value = row.fields(cell) != null ? null : convert(cell, type);
        if (value == null) {
            throw row.bad(cell, "bad-value", row.quoted(cell) + " is not " + words(type) + ", for " + field, null);
        }
        return value;
    }

    private @Nullable Object convert(int cell, FieldType type) {
        return switch (type) {
            case ANY -> guess(cell);
            case TEXT -> row.text(cell);
            case WHOLE -> whole(cell);
            case NUMBER -> number(cell);
            case BOOLEAN ->
                switch (row.text(cell).toLowerCase(Locale.ROOT)) {
                    case "true", "yes", "1" -> true;
                    case "false", "no", "0" -> false;
                    default -> null;
                };
            case TIME -> time(cell);
        };
    }

    private @Nullable Object guess(int cell) {
        String text = row.text(cell);
        Map<String, @Nullable Object> record = row.fields(cell);
        if (record != null) {
            return text.startsWith("[") ? record.get("items") : record;
        }
        // Leading zeros and long runs of digits are lost in a number.
        if (row.isJsonText(cell) || CODE.matcher(text).matches()) {
            return text;
        }
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.valueOf(text);
        }
        return WHOLE.matcher(text).matches() ? Long.valueOf(text) : Objects.requireNonNullElse(number(cell), text);
    }

    /** As seconds, a spreadsheet's date that has lost its format is in 1970, which only suits an event of that year. */
    private long time(int cell) {
        long time = times.read(row, cell, Header.ABSENT);
        if (time < FIRST_YEAR
                && eventTime >= FIRST_YEAR
                && DAY_NUMBER.matcher(row.text(cell)).matches()) {
            throw row.bad(
                    cell,
                    "ambiguous-date",
                    row.quoted(cell) + " could be a spreadsheet's day number or Unix seconds",
                    "write it as a date, such as 2026-03-25");
        }
        return time;
    }

    private @Nullable Long whole(int cell) {
        try {
            return Long.valueOf(row.text(cell));
        } catch (NumberFormatException e) {
            Double number = number(cell);
            return number != null && number == Math.rint(number) && Math.abs(number) < LARGEST_EXACT
                    ? number.longValue()
                    : null;
        }
    }

    private @Nullable Double number(int cell) {
        double number = numbers.read(row, cell);
        return Double.isNaN(number) ? null : number;
    }

    private static String words(FieldType type) {
        return switch (type) {
            case ANY -> "a value";
            case TEXT -> "text";
            case WHOLE -> "a whole number";
            case NUMBER -> "a number";
            case BOOLEAN -> "true or false";
            case TIME -> "a time";
        };
    }
}
