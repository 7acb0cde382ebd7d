package org.fovea.streams.internal.cell;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.model.Times;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.streams.internal.cell.TimeFormat.Unit;
import org.fovea.streams.internal.text.BadRow;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.fovea.streams.internal.text.Shortcut;
import org.jspecify.annotations.Nullable;

/** Reads the times of one file as Unix milliseconds. */
public final class Timestamps {
    private static final int LONGEST = 100;
    private static final long EXCEL_EPOCH = -2_209_161_600_000L;
    private static final long DAY_OF_2000 = 36_526;
    private static final long DAY_OF_2100 = 73_051;
    private static final Pattern DAY_NUMBER = Pattern.compile("\\d{5}[.,]\\d{3}0*+[1-9]\\d*+");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++(?:[.,]\\d*+)?(?:[eE][-+]?\\d\\d?)?");
    private static final Pattern TIME_OF_DAY = Pattern.compile("\\d{1,6}(?:[.,]\\d++)?");
    private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d{1,5}E\\+\\d\\d");
    private static final Pattern COMPACT = Pattern.compile(
            "(?:19|20)\\d\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])(?:[01]\\d|2[0-3])(?:[0-5]\\d){1,2}");
    private static final String ZONE =
            " ?(?:Z|UTC|GMT)? ?(?<offset>[-+]\\d\\d?(?::?\\d\\d)?)?(?:\\[(?<region>[\\w/+-]++)])?";
    private static final Pattern DATE_TIME = Pattern.compile(
            "(?<a>\\d{4}|\\d\\d?)(?<mark>[-/.])(?<b>\\d\\d?)\\k<mark>(?<c>\\d{4}|\\d\\d?)"
                    + "(?:(?:T|_|,? ++)(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d++))?)?"
                    + "(?:\\h?(?<half>[AP])M)?(?<zone>" + ZONE + "))?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern BASIC_ISO = Pattern.compile("^(\\d{4})(\\d\\d)(\\d\\d)T(\\d\\d)(\\d\\d)(\\d\\d)");

    private final TimeFormat format;
    private final Convention dateOrder;
    private final boolean rowsStandAlone;
    private final boolean unitIsGuessed;
    private final @Nullable ZoneOffset fixedOffset;

    // The last cell that held a time; none while its length is negative.
    private final char[] lastCell = new char[LONGEST];
    private int lastLength = -1;
    private boolean lastNeedsNoQuotes;
    private long lastTime;
    private boolean mayCountDays = true;

    public Timestamps(TimeFormat format, Convention dateOrder) {
        this.format = format;
        this.dateOrder = dateOrder;
        this.rowsStandAlone = dateOrder instanceof NoConvention;
        this.unitIsGuessed = format.unit() == null && format.formatter() == null;
        this.fixedOffset = format.zone().normalized() instanceof ZoneOffset fixed ? fixed : null;
    }

    /**
     * Throws a BadRow if the cell holds no time.
     *
     * @param dateCell where the date is if the cell holds only the time of day, or {@link Header#ABSENT}
     */
    public long read(Row row, int cell, int dateCell) {
        if (dateCell != Header.ABSENT && row.text(cell).matches("\\d\\d?:.*")) {
            return parse(row.text(dateCell) + " " + row.text(cell), row, dateCell);
        }
        if (unitIsGuessed && dateCell != Header.ABSENT) {
            requireNoTimeOfDay(row, cell, dateCell);
        }
        char[] text = row.chars();
        int from = row.start(cell);
        int to = row.end(cell);
        if ((to - from != lastLength || !Row.startsWith(text, from, lastCell, 0, lastLength))
                && !readPlain(text, from, to)) {
            long time = parse(row.text(cell), row, cell);
            if (mayCountDays(time)) {
                requireNoDayNumber(row, cell);
            }
            remember(time, text, from, to);
            lastNeedsNoQuotes = Shortcut.needsNoQuotes(text, from, to);
        }
        return lastTime;
    }

    /**
     * Reads a cell that repeats the last or is plainly spelt, so that {@link #last} gives its time.
     *
     * @return where it ends, or {@link Shortcut#DECLINED}
     */
    public int readRoutine(char[] text, int from, char separator) {
        if (lastNeedsNoQuotes
                && Row.startsWith(text, from, lastCell, 0, lastLength)
                && Shortcut.endsCell(text[from + lastLength], separator)) {
            return from + lastLength;
        }
        int to = from;
        while (!Shortcut.endsCell(text[to], separator)) {
            to++;
        }
        // While the file may still count days, only a row of the right width has a say in that.
        return !mayCountDays && readPlain(text, from, to) ? to : Shortcut.DECLINED;
    }

    public long last() {
        return lastTime;
    }

    private boolean readPlain(char[] text, int from, int to) {
        long time = unitIsGuessed ? PlainTimes.read(text, from, to, fixedOffset) : PlainTimes.OTHER;
        if (time == PlainTimes.OTHER) {
            return false;
        }
        remember(time, text, from, to);
        lastNeedsNoQuotes = true;
        return true;
    }

    private boolean mayCountDays(long time) {
        return (mayCountDays || rowsStandAlone)
                && unitIsGuessed
                && time >= DAY_OF_2000 * 1000
                && time < DAY_OF_2100 * 1000;
    }

    private void remember(long time, char[] text, int from, int to) {
        mayCountDays = mayCountDays(time);
        lastTime = time;
        lastLength = to - from;
        System.arraycopy(text, from, lastCell, 0, lastLength);
    }

    /** Beside a date, 830 or 8.30 would otherwise pass for seconds of 1970. */
    private static void requireNoTimeOfDay(Row row, int cell, int dateCell) {
        if (TIME_OF_DAY.matcher(row.text(cell)).matches() && !row.isEmpty(dateCell)) {
            throw row.bad(
                    cell,
                    "ambiguous-time",
                    row.quoted(cell) + " stands beside a date, but is not written as a time of day",
                    "write it like 08:30, or add --time-format seconds if it counts seconds");
        }
    }

    /** A spreadsheet's date that has lost its format, such as 46145.33333, is too fine for a count of seconds. */
    private static void requireNoDayNumber(Row row, int cell) {
        if (DAY_NUMBER.matcher(row.text(cell)).matches()) {
            throw new InputException(Diagnostic.error(
                            row.position(cell),
                            "ambiguous-date",
                            row.quoted(cell) + " could be a spreadsheet's day number or Unix seconds")
                    .suggest("add --time-format excel or --time-format seconds"));
        }
    }

    private long parse(String text, Row row, int cell) {
        if (text.isEmpty()) {
            throw row.bad(cell, "bad-time", "the time is missing", null);
        }
        if (text.length() > LONGEST) {
            throw unknown(text, row, cell);
        }
        try {
            DateTimeFormatter formatter = format.formatter();
            long time;
            if (formatter != null) {
                time = ofPattern(formatter, text, row, cell);
            } else {
                time = NUMBER.matcher(text).matches() ? ofNumber(text, row, cell) : ofDate(text, row, cell);
            }
            if (Math.abs(time) > Times.LIMIT) {
                throw new ArithmeticException();
            }
            return time;
        } catch (DateTimeException e) {
            throw row.bad(cell, "bad-time", Row.quote(text) + " is a date or time that does not exist", null);
        } catch (ArithmeticException e) {
            throw row.bad(cell, "bad-time", Row.quote(text) + " is too far from 1970 to be a time", null);
        }
    }

    private long ofNumber(String text, Row row, int cell) {
        BigDecimal count = new BigDecimal(text.replace(',', '.'));
        Unit unit = format.unit() == null ? unitOf(count, text, row, cell) : format.unit();
        long millis = unit.toMillis(count).setScale(0, RoundingMode.HALF_UP).longValueExact();
        if (unit == Unit.EXCEL) {
            Instant local = Instant.ofEpochMilli(Math.addExact(EXCEL_EPOCH, millis));
            return inZone(LocalDateTime.ofInstant(local, ZoneOffset.UTC), format.zone(), row, cell);
        }
        return millis;
    }

    private static Unit unitOf(BigDecimal count, String text, Row row, int cell) {
        int digits = count.precision() - count.scale();
        if (count.scale() < 0 && ROUNDED.matcher(text).matches()) {
            throw row.bad(
                    cell,
                    "bad-time",
                    row.quoted(cell) + " looks like a time that a spreadsheet has rounded",
                    "export the column with all its digits, or name the unit, as in --time-format seconds");
        }
        if (digits != 13 && COMPACT.matcher(text).matches()) {
            throw new InputException(Diagnostic.error(
                            row.position(cell),
                            "ambiguous-date",
                            row.quoted(cell) + " could be a date or Unix milliseconds")
                    .suggest("add --time-format " + "yyyyMMddHHmmss".substring(0, digits)
                            + " or --time-format milliseconds"));
        }
        return switch (digits) {
            case 12, 13 -> Unit.MILLISECONDS;
            case 16 -> Unit.MICROSECONDS;
            case 19 -> Unit.NANOSECONDS;
            default -> {
                if (digits > PlainTimes.SURE_SECONDS_DIGITS) {
                    throw new ArithmeticException();
                }
                yield Unit.SECONDS;
            }
        };
    }

    private long ofDate(String text, Row row, int cell) {
        Matcher parts = DATE_TIME.matcher(text);
        if (!parts.matches()
                && !parts.reset(BASIC_ISO.matcher(text).replaceFirst("$1-$2-$3T$4:$5:$6"))
                        .matches()) {
            throw unknown(text, row, cell);
        }
        LocalDate date = date(parts, text, row, cell);
        if (parts.group("hour") == null) {
            return inZone(date.atStartOfDay(), format.zone(), row, cell);
        }
        int hour = Integer.parseInt(parts.group("hour"));
        if (parts.group("half") != null) {
            hour = ChronoField.CLOCK_HOUR_OF_AMPM.checkValidIntValue(hour) % 12
                    + (parts.group("half").equalsIgnoreCase("P") ? 12 : 0);
        }
        int minute = Integer.parseInt(parts.group("minute"));
        int second = Integer.parseInt(Objects.requireNonNullElse(parts.group("second"), "0"));
        int millis = Integer.parseInt(Objects.requireNonNullElse(parts.group("fraction"), "") + "000", 0, 3, 10);
        LocalDateTime local = hour == 24 && minute + second + millis == 0
                ? date.plusDays(1).atStartOfDay()
                : date.atTime(hour, minute, second, millis * 1_000_000);
        return inZone(local, zone(parts), row, cell);
    }

    private ZoneId zone(Matcher parts) {
        String offset = parts.group("offset");
        if (offset != null) {
            return ZoneOffset.of(offset);
        }
        String zone = parts.group("zone").strip();
        if (zone.startsWith("[")) {
            return ZoneId.of(parts.group("region"));
        }
        return zone.isEmpty() ? format.zone() : ZoneOffset.UTC;
    }

    private LocalDate date(Matcher parts, String text, Row row, int cell) {
        int a = Integer.parseInt(parts.group("a"));
        int b = Integer.parseInt(parts.group("b"));
        int c = Integer.parseInt(parts.group("c"));
        if (parts.group("a").length() == 4) {
            return LocalDate.of(a, b, c);
        }
        Boolean dayFirst = format.dayFirst();
        if (parts.group("c").length() < 4) {
            if (dayFirst == null) {
                throw new InputException(Diagnostic.error(
                                row.position(cell),
                                "ambiguous-date",
                                Row.quote(text) + " does not show which part is the year")
                        .suggest("add --time-format day-first or month-first, or a pattern such as 'yy-MM-dd HH:mm'"));
            }
            c += 2000;
        }
        if (dayFirst != null) {
            return dayFirst ? LocalDate.of(c, b, a) : LocalDate.of(c, a, b);
        }
        if (a > 12 || b > 12) {
            LocalDate date = LocalDate.of(c, Math.min(a, b), Math.max(a, b));
            dateOrder.saw(a > 12);
            return date;
        }
        return a == b || dateOrder.isUsual(row, cell, parts.group("mark").equals("."))
                ? LocalDate.of(c, b, a)
                : LocalDate.of(c, a, b);
    }

    private long ofPattern(DateTimeFormatter formatter, String text, Row row, int cell) {
        TemporalAccessor parsed;
        try {
            parsed = formatter.parse(text);
        } catch (DateTimeException e) {
            throw row.bad(cell, "bad-time", Row.quote(text) + " does not fit --time-format " + format.pattern(), null);
        }
        LocalTime time = Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT);
        ZoneId zone = parsed.query(TemporalQueries.offset());
        if (zone == null) {
            zone = Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), format.zone());
        }
        return inZone(LocalDate.from(parsed).atTime(time), zone, row, cell);
    }

    private static long inZone(LocalDateTime local, ZoneId zone, Row row, int cell) {
        List<ZoneOffset> offsets = zone instanceof ZoneOffset fixed
                ? List.of(fixed)
                : zone.getRules().getValidOffsets(local);
        if (offsets.isEmpty()) {
            throw row.bad(
                    cell,
                    "bad-time",
                    local + " does not exist in " + zone + ", where the clocks went forward",
                    "if the logger keeps one offset all year, name it, as in --timezone +01:00");
        }
        if (offsets.size() > 1) {
            throw row.bad(
                    cell,
                    "ambiguous-time",
                    local + " came twice in " + zone + ", where the clocks went back",
                    "write " + offsets.get(0) + " after the times of the first pass and " + offsets.get(1)
                            + " after those of the second; a fixed --timezone is right only if the logger's clock"
                            + " never changes");
        }
        return local.toInstant(offsets.get(0)).toEpochMilli();
    }

    private static BadRow unknown(String text, Row row, int cell) {
        return row.bad(
                cell,
                "bad-time",
                Row.quote(text) + " is not a time",
                "times are Unix seconds or milliseconds, or ISO 8601; describe others with --time-format");
    }
}
