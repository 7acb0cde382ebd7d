package org.fovea.eml.internal.model;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;

/** When a timer pattern fires. */
public sealed interface Schedule {
    /** The first firing after a time, for a timer that was started or has fired at {@code origin}. */
    long next(long origin, long after);

    /** After each full period. */
    record Every(long period) implements Schedule {
        @Override
        public long next(long origin, long after) {
            return origin + (Math.floorDiv(after - origin, period) + 1) * period;
        }
    }

    /** Whenever all fields fit. Day 0 of the week is Sunday. */
    record At(int second, int minute, int hour, int dayOfWeek, int dayOfMonth, int month, ZoneId zone)
            implements Schedule {
        public static final int ANY = -1;

        /** The 29th of February falls on each day of the week within 40 years. */
        private static final int MOST_YEARS = 41;

        @Override
        public long next(long origin, long after) {
            ZonedDateTime time = Instant.ofEpochMilli(after).atZone(zone).truncatedTo(ChronoUnit.MINUTES);
            int lastYear = time.getYear() + MOST_YEARS;
            while (time.getYear() <= lastYear) {
                long firing = time.plusSeconds(second).toInstant().toEpochMilli();
                if (!fits(time.toLocalDate())) {
                    time = time.toLocalDate().plusDays(1).atStartOfDay(zone);
                } else if (!fits(hour, time.getHour())) {
                    time = time.plusMinutes(60 - time.getMinute());
                } else if (!fits(minute, time.getMinute()) || firing <= after) {
                    time = time.plusMinutes(1);
                } else {
                    return firing;
                }
            }
            return Long.MAX_VALUE;
        }

        private boolean fits(LocalDate day) {
            return fits(month, day.getMonthValue())
                    && fits(dayOfMonth, day.getDayOfMonth())
                    && fits(dayOfWeek, day.getDayOfWeek().getValue() % 7);
        }

        private static boolean fits(int wanted, int actual) {
            return wanted == ANY || wanted == actual;
        }
    }
}
