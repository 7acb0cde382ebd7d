package org.fovea.score.internal.solar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.score.internal.input.Names;
import org.fovea.score.internal.input.Result;
import org.fovea.score.internal.input.Run;

/**
 * What all situations together forecast at one time, by local name.
 *
 * @param issued the end of their frame
 * @param due the time that the readings are for
 */
record Outlook(double issued, double due, Map<String, List<Double>> readings, Map<String, Double> secondsToShade) {
    static List<Outlook> in(Run run) {
        Map<Double, Outlook> byDue = new TreeMap<>();
        run.reported().stream()
                .flatMap(situation -> situation.reports().stream())
                .filter(result -> result.isInterim() && result.values().has("forecast"))
                .forEach(result -> byDue.computeIfAbsent(
                                result.values().number("forecastTime"),
                                due -> new Outlook(result.end(), due, new HashMap<>(), new HashMap<>()))
                        .add(result));
        return List.copyOf(byDue.values());
    }

    /** The mean of the node's forecasts. Without any, nothing changes. */
    double reading(String node, double present) {
        return readings.getOrDefault(node, List.of()).stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElse(present);
    }

    private void add(Result result) {
        result.values()
                .object("forecast")
                .numbers()
                .forEach((node, value) -> readings.computeIfAbsent(Names.local(node), unused -> new ArrayList<>())
                        .add(value));
        result.values()
                .object("secondsToShade")
                .numbers()
                .forEach((node, value) -> secondsToShade.merge(Names.local(node), value, Math::min));
    }
}
