package org.fovea.score.internal;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.fovea.score.internal.input.Situation;

/**
 * Which situation stands for which true incident.
 *
 * @param <T> the kind of incident
 * @param found every incident, in the reference's order, with its situations; none if it was missed
 * @param unmatched the situations that stand for none
 */
public record Detection<T extends Detection.Incident>(Map<T, List<Situation>> found, List<Situation> unmatched) {
    /** Something that really happened. */
    public interface Incident {
        /** Unix seconds. */
        double start();

        /** Words for it, such as {@code the attack on A}. */
        String label();
    }

    /** Gives each situation to the incident that it fits and that starts nearest to its indication. */
    public static <T extends Incident> Detection<T> match(
            List<T> incidents, List<Situation> situations, BiPredicate<T, Situation> fits) {
        Detection<T> detection = new Detection<>(new LinkedHashMap<>(), new ArrayList<>());
        incidents.forEach(incident -> detection.found.put(incident, new ArrayList<>()));
        for (Situation situation : situations) {
            incidents.stream()
                    .filter(incident -> fits.test(incident, situation))
                    .min(Comparator.comparingDouble(incident -> Math.abs(incident.start() - situation.indicated())))
                    .map(detection.found::get)
                    .orElse(detection.unmatched)
                    .add(situation);
        }
        return detection;
    }

    /**
     * Writes the sections {@code situations} and {@code delaySeconds}. Each further situation of an incident is an
     * identity switch.
     *
     * @param complete whether the reference lists all that happened; if not, unmatched situations need not be false
     */
    public void writeTo(Scores scores, boolean complete) {
        List<Double> delays = new ArrayList<>();
        List<Map<String, Object>> matches = new ArrayList<>();
        found.forEach((incident, situations) -> {
            double delay = situations.stream()
                            .flatMapToDouble(
                                    situation -> situation.reports().stream().mapToDouble(situation::knownAt))
                            .filter(time -> time >= incident.start())
                            .min()
                            .orElse(Double.NaN)
                    - incident.start();
            if (situations.isEmpty()) {
                scores.note("Missed " + incident.label() + " at " + when(incident.start()));
            } else {
                delays.add(delay);
            }
            matches.add(new TreeMap<>(Map.of(
                    "incident", incident.label(),
                    "time", incident.start(),
                    "situations", situations.stream().map(Situation::id).toList(),
                    "delaySeconds", delay)));
        });
        if (complete) {
            unmatched.forEach(situation -> scores.note(
                    "Situation " + situation.number() + ", at " + when(situation.indicated()) + ", is false"));
        }
        scores.section("situations")
                .put("found", delays.size())
                .put("missed", found.size() - delays.size())
                .put(complete ? "false" : "unlisted", unmatched.size())
                .put(
                        "identitySwitches",
                        found.values().stream()
                                .mapToInt(situations -> Math.max(0, situations.size() - 1))
                                .sum())
                .put("matches", matches)
                .put("unmatched", unmatched.stream().map(Situation::id).toList());
        scores.section("delaySeconds").spread(delays);
    }

    /** A time for a note. */
    public static String when(double seconds) {
        return Instant.ofEpochMilli(Math.round(seconds * 1000)).toString();
    }
}
