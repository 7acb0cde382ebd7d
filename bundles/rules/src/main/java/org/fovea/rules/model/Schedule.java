package org.fovea.rules.model;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** The scheduling conditions of a rule: when it pauses, by the clocks of its zone. */
public record Schedule(ZoneId zone, List<DayOfWeek> days, List<Interval> intervals) {
    public static final Schedule ALWAYS = new Schedule(ZoneId.of("UTC"), List.of(), List.of());

    /** Both ends are included, and an end without seconds includes its whole minute. */
    public record Interval(LocalDateTime from, LocalDateTime to) {
        boolean contains(LocalDateTime time) {
            ChronoUnit unit = to.getSecond() == 0 ? ChronoUnit.MINUTES : ChronoUnit.SECONDS;
            return !time.isBefore(from) && !time.truncatedTo(unit).isAfter(to);
        }
    }

    public Schedule {
        days = days.stream().distinct().sorted().toList();
        intervals = List.copyOf(intervals);
    }

    public boolean isEmpty() {
        return days.isEmpty() && intervals.isEmpty();
    }

    public boolean accepts(long millis) {
        LocalDateTime time = LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), zone);
        return !days.contains(time.getDayOfWeek()) && intervals.stream().noneMatch(pause -> pause.contains(time));
    }
}
