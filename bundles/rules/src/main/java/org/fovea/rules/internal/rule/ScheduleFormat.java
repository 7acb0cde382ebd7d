package org.fovea.rules.internal.rule;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.rules.model.Schedule;
import org.fovea.yaml.YamlNode;

/** A rule's {@code pause}, a list of weekdays and intervals, and its {@code zone}. */
final class ScheduleFormat {
    private ScheduleFormat() {}

    static Schedule read(YamlNode rule) {
        List<DayOfWeek> days = new ArrayList<>();
        List<Schedule.Interval> intervals = new ArrayList<>();
        for (YamlNode pause : rule.get("pause").items()) {
            if (pause.isMapping()) {
                intervals.add(interval(pause.only("from", "to")));
            } else {
                days.add(day(pause));
            }
        }
        return new Schedule(
                rule.find("zone").map(ScheduleFormat::zone).orElse(Schedule.ALWAYS.zone()), days, intervals);
    }

    static List<Object> pauses(Schedule schedule) {
        List<Object> pauses = new ArrayList<>();
        schedule.days().forEach(day -> pauses.add(word(day)));
        for (Schedule.Interval interval : schedule.intervals()) {
            pauses.add(new TreeMap<>(Map.of(
                    "from", interval.from().toString(), "to", interval.to().toString())));
        }
        return pauses;
    }

    private static DayOfWeek day(YamlNode node) {
        List<DayOfWeek> week = List.of(DayOfWeek.values());
        return week.stream()
                .filter(day -> day.name().equalsIgnoreCase(node.text()))
                .findFirst()
                .orElseThrow(() -> node.unknown(
                        "weekday", week.stream().map(ScheduleFormat::word).toList()));
    }

    private static String word(DayOfWeek day) {
        return day.name().toLowerCase(Locale.ROOT);
    }

    private static Schedule.Interval interval(YamlNode node) {
        LocalDateTime from = time(node.require("from"), "T00:00");
        LocalDateTime to = time(node.require("to"), "T23:59");
        if (to.isBefore(from)) {
            throw node.error("wrong-value", "this pause ends before it starts");
        }
        return new Schedule.Interval(from, to);
    }

    private static LocalDateTime time(YamlNode node, String ofWholeDay) {
        String text = node.text().replace(' ', 'T');
        try {
            return LocalDateTime.parse(text.contains("T") ? text : text + ofWholeDay);
        } catch (DateTimeException e) {
            throw node.error(
                    "wrong-value",
                    "expected a local time such as 2024-02-29 16:08",
                    "the rule's zone gives the offset");
        }
    }

    private static ZoneId zone(YamlNode node) {
        try {
            return ZoneId.of(node.text());
        } catch (DateTimeException e) {
            throw node.unknown("time zone", ZoneId.getAvailableZoneIds());
        }
    }
}
