package org.fovea.streams.internal.cell;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads the commonest spellings of a time without patterns or strings. It leaves every fault to {@link Timestamps}. */
final class PlainTimes {
    static final long OTHER = Long.MIN_VALUE;
    static final int SURE_SECONDS_DIGITS = 11;

    private static final int MILLISECONDS_DIGITS = 13;
    private static final int DATE_TIME_LENGTH = "2024-01-02T03:04:05".length();
    private static final int LONGEST = "2024-01-02T03:04:05.123456789+01:00".length();

    private PlainTimes() {}

    /**
     * Unix seconds or milliseconds, or an ISO date with a time to the second or finer; else {@link #OTHER}.
     *
     * @param local the offset of times that have none; null if it depends on the date
     */
    static long read(char[] text, int from, int to, @Nullable ZoneOffset local) {
        int length = to - from;
        if (length >= DATE_TIME_LENGTH && length <= LONGEST) {
            return ofDate(text, from, to, local);
        }
        boolean seconds = length > 0 && length <= SURE_SECONDS_DIGITS;
        long count = seconds || (length == MILLISECONDS_DIGITS && text[from] != '0') ? digits(text, from, length) : -1;
        return count < 0 ? OTHER : seconds ? count * 1000 : count;
    }

    private static long ofDate(char[] text, int from, int to, @Nullable ZoneOffset local) {
        char joint = text[from + 10];
        if (text[from + 4] != '-'
                || text[from + 7] != '-'
                || (joint != 'T' && joint != ' ')
                || text[from + 16] != ':') {
            return OTHER;
        }
        int year = (int) digits(text, from, 4);
        int month = (int) digits(text, from + 5, 2);
        int day = (int) digits(text, from + 8, 2);
        long minutes = minutes(text, from + 11, 23);
        long second = digits(text, from + 17, 2);
        if ((year | minutes | second) < 0 || second > 59 || month < 1 || month > 12 || day < 1) {
            return OTHER;
        }
        int at = from + DATE_TIME_LENGTH;
        int millis = 0;
        if (at + 1 < to && text[at] == '.' && digits(text, at + 1, 1) >= 0) {
            int weight = 100;
            for (at++; at < to && digits(text, at, 1) >= 0; at++) {
                millis += (text[at] - '0') * weight;
                weight /= 10;
            }
        }
        long offset = offsetSeconds(text, at, to, local);
        if (offset == OTHER || day > Month.of(month).length(Year.isLeap(year))) {
            return OTHER;
        }
        return (LocalDate.of(year, month, day).toEpochDay() * 86_400 + minutes * 60 + second - offset) * 1000 + millis;
    }

    private static long offsetSeconds(char[] text, int from, int to, @Nullable ZoneOffset local) {
        if (from == to) {
            return local == null ? OTHER : local.getTotalSeconds();
        }
        if (to - from == 1 && text[from] == 'Z') {
            return 0;
        }
        boolean signed = to - from == "+01:00".length() && (text[from] == '+' || text[from] == '-');
        long minutes = signed ? minutes(text, from + 1, 17) : -1;
        return minutes < 0 ? OTHER : minutes * (text[from] == '-' ? -60 : 60);
    }

    /** Of {@code HH:mm}; negative for anything else. */
    private static long minutes(char[] text, int from, int lastHour) {
        long hour = digits(text, from, 2);
        long minute = digits(text, from + 3, 2);
        return text[from + 2] != ':' || (hour | minute) < 0 || hour > lastHour || minute > 59 ? -1 : hour * 60 + minute;
    }

    /** Negative unless all are digits. */
    private static long digits(char[] text, int from, int count) {
        long number = 0;
        for (int i = from; i < from + count; i++) {
            if (text[i] < '0' || text[i] > '9') {
                return -1;
            }
            number = number * 10 + text[i] - '0';
        }
        return number;
    }
}
