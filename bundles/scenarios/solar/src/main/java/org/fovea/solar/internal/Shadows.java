package org.fovea.solar.internal;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.fovea.api.model.Area;
import org.fovea.api.model.Window;
import org.fovea.api.template.ProcessingContext;

/** Tells shade from sun by each panel's own recent readings, so that neither unit nor size of the panels matters. */
public final class Shadows {
    /** Not the maximum, since a cloud's bright edge lifts the output above that of a clear sky. */
    private static final double LEVEL_QUANTILE = 0.9;

    private Shadows() {}

    /**
     * The panels whose output lies more than the given share below their own level in the look-back, each with the
     * share that it lost. A panel whose level is not above zero is never shaded.
     *
     * @param outputs by panel of the focus area
     */
    public static Map<String, Double> losses(
            ProcessingContext context, Map<String, ? extends Number> outputs, String measurement, double least) {
        Map<String, Double> losses = new LinkedHashMap<>();
        outputs.forEach((panel, output) -> {
            double level = level(context.readings(panel, measurement));
            double loss = 1 - output.doubleValue() / level;
            if (level > 0 && loss > least) {
                losses.put(panel, loss);
            }
        });
        return losses;
    }

    /**
     * Where a shadow went: the cluster of shaded panels that covers most of its former area and of the panels next to
     * it. Empty if none touches them.
     */
    public static Area follow(
            ProcessingContext context, Collection<String> shaded, Collection<String> former, int neighbours) {
        Set<Object> near = Clusters.neighbours(context, former, neighbours);
        near.addAll(former);
        Area best = Area.of().copy();
        long most = 0;
        for (Area cluster : Clusters.byNeighbours(context, shaded, neighbours)) {
            // A shadow that has been found already must not be given up for a bigger one beside it.
            if (cluster.containsAll(former)) {
                return cluster;
            }
            long covered = cluster.stream().filter(near::contains).count();
            if (covered > most) {
                best = cluster;
                most = covered;
            }
        }
        return best;
    }

    /** The mean of the panels' losses; 0 for no panels. */
    public static double depth(Map<String, Double> losses, Collection<String> panels) {
        return panels.stream()
                .mapToDouble(panel -> losses.getOrDefault(panel, 0.0))
                .average()
                .orElse(0);
    }

    private static double level(Window readings) {
        double[] sorted = IntStream.range(0, readings.size())
                .mapToDouble(readings::value)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        return sorted.length == 0 ? Double.NaN : sorted[(int) (LEVEL_QUANTILE * sorted.length)];
    }
}
