package org.fovea.score.internal.solar;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.fovea.score.internal.input.Names;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Row;

/**
 * A node's readings by time.
 *
 * @param level their 90th percentile, which stands for a clear sky. Unlike a template's, it knows the future.
 */
record Series(NavigableMap<Double, Double> readings, double level) {
    private static final double LEVEL_QUANTILE = 0.9;

    /** By local name, from events in the long or the wide layout. Nodes that give nothing are left out. */
    static Map<String, Series> in(Reference events) {
        Map<String, NavigableMap<Double, Double>> byName = new LinkedHashMap<>();
        for (Row row : events.rows()) {
            double time = row.time("time");
            (row.has("node") ? longCell(row) : row.numbers()).forEach((name, value) -> {
                if (!Row.isTime(name)) {
                    byName.computeIfAbsent(name, unused -> new TreeMap<>()).put(time, value);
                }
            });
        }
        Map<String, Series> all = new LinkedHashMap<>();
        byName.forEach((name, readings) -> {
            double[] sorted = readings.values().stream()
                    .mapToDouble(Double::doubleValue)
                    .sorted()
                    .toArray();
            double level = sorted[(int) (LEVEL_QUANTILE * sorted.length)];
            if (level > 0) {
                all.put(Names.local(name), new Series(readings, level));
            }
        });
        return all;
    }

    private static Map<String, Double> longCell(Row row) {
        return row.has("value") ? Map.of(row.text("node"), row.number("value")) : Map.of();
    }
}
