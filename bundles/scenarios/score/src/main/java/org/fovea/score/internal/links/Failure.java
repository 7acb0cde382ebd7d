package org.fovea.score.internal.links;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.score.internal.Detection;
import org.fovea.score.internal.input.Names;
import org.fovea.score.internal.input.Row;
import org.fovea.score.internal.input.Situation;

/**
 * A link that really failed.
 *
 * @param causes the ports that count as its root cause
 * @param alarms those that it should explain, as {@code PORT DIRECTION}
 * @param alsoAffected those that it may explain as well
 */
record Failure(double start, List<String> ports, List<String> causes, Set<String> alarms, Set<String> alsoAffected)
        implements Detection.Incident {
    /** How far the clocks of a log and a router may differ, in seconds. */
    private static final double SLACK = 60;

    /** A line of a truth, or of a log that names one port. */
    static Failure of(Row row) {
        List<String> ports = row.has("ports") ? row.nodes("ports") : List.of(port(row));
        List<String> causes = row.has("rootCause") ? List.of(row.node("rootCause")) : ports;
        return new Failure(
                row.time("time"),
                ports,
                causes,
                Set.copyOf(row.nodes("alarms")),
                Set.copyOf(row.nodes("alsoAffected")));
    }

    /** As a table of links names it. */
    static String port(Row row) {
        return Names.local(row.text("device", "router") + "/" + row.text("interface", "port"));
    }

    static Set<String> alarmsOf(Situation situation) {
        return situation.last("alarms").stream()
                .flatMap(values -> values.objects("alarms").stream())
                .map(alarm -> alarm.node("port") + " " + alarm.text("direction"))
                .collect(Collectors.toSet());
    }

    static String rootCauseOf(Situation situation) {
        return situation
                .last("rootCause")
                .map(values -> values.node("rootCause"))
                .orElse("nothing");
    }

    boolean fits(Situation situation) {
        List<String> named = situation
                .last("failedPorts")
                .map(values -> values.nodes("failedPorts"))
                .orElse(List.of());
        return situation.indicated() >= start - SLACK
                && (ports.contains(rootCauseOf(situation)) || !Collections.disjoint(ports, named));
    }

    @Override
    public String label() {
        return "the failure of " + causes.get(0);
    }
}
