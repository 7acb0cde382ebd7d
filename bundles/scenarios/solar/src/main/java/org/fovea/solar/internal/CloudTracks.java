package org.fovea.solar.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Position;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.jspecify.annotations.Nullable;

/**
 * Tells clouds apart by where they were heading. A track is plain data: a list of fixes, each a time in seconds, a
 * latitude and a longitude. It predicts by the straight line that fits its fixes best.
 */
public final class CloudTracks {
    /** Enough to even out the steps from panel to panel, and few enough to follow a turning wind. */
    private static final int MOST_FIXES = 40;

    private CloudTracks() {}

    /** The track with a fix at the centre of these nodes, if that has moved. Null is the track without fixes. */
    public static List<List<Double>> extend(
            ProcessingContext context, @Nullable List<List<Double>> track, Collection<String> nodes, double time) {
        List<List<Double>> fixes = new ArrayList<>(track == null ? List.of() : track);
        Position centre = centre(context, nodes);
        if (fixes.isEmpty() || !fixes.get(fixes.size() - 1).subList(1, 3).equals(List.of(centre.lat(), centre.lon()))) {
            fixes.add(List.of(time, centre.lat(), centre.lon()));
        }
        return new ArrayList<>(fixes.subList(Math.max(0, fixes.size() - MOST_FIXES), fixes.size()));
    }

    /** The metres from where a track's cloud should be to the nearest of these nodes; infinite without a track. */
    public static double miss(
            ProcessingContext context, @Nullable List<List<Double>> track, Collection<String> nodes, double time) {
        if (track == null || track.isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        Position expected = predict(track, time);
        return nodes.stream()
                .mapToDouble(node -> centre(context, List.of(node)).metresTo(expected))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /**
     * Shares tracks out among shadows. As many shadows as possible get one, and no two tracks would fit better if they
     * were swapped, so that an error that all predictions have in common does no harm.
     *
     * @param tracks by their situation's number
     * @return for each shadow, in the same order, its {@code nodes} and its {@code tracks}
     */
    public static List<Map<String, Object>> shareOut(
            ProcessingContext context,
            Map<Integer, List<List<Double>>> tracks,
            List<? extends Collection<String>> shadows,
            double time) {
        List<Integer> numbers = tracks.keySet().stream().sorted().toList();
        List<Position> centres =
                shadows.stream().map(nodes -> centre(context, nodes)).toList();
        double[][] costs = numbers.stream()
                .map(number -> predict(Objects.requireNonNull(tracks.get(number)), time))
                .map(expected -> centres.stream()
                        .mapToDouble(expected::metresTo)
                        .map(metres -> metres * metres)
                        .toArray())
                .toArray(double[][]::new);
        int[] owners = shadows.isEmpty() ? new int[0] : assign(costs, shadows.size());
        List<Map<String, Object>> shares = new ArrayList<>();
        for (int shadow = 0; shadow < shadows.size(); shadow++) {
            Map<Integer, Object> own = new TreeMap<>();
            for (int track = 0; track < owners.length; track++) {
                if (owners[track] == shadow) {
                    own.put(numbers.get(track), Objects.requireNonNull(tracks.get(numbers.get(track))));
                }
            }
            shares.add(new TreeMap<>(Map.of("nodes", shadows.get(shadow), "tracks", own)));
        }
        return shares;
    }

    /** The shadow of each track: the closest pairs first, and then swaps for as long as they help. */
    private static int[] assign(double[][] costs, int shadows) {
        int[] owners = new int[costs.length];
        Arrays.fill(owners, -1);
        Set<Integer> taken = new HashSet<>();
        List<int[]> pairs = IntStream.range(0, costs.length * shadows)
                .mapToObj(i -> new int[] {i / shadows, i % shadows})
                .sorted(Comparator.comparingDouble(pair -> costs[pair[0]][pair[1]]))
                .toList();
        for (boolean shared : List.of(false, true)) {
            for (int[] pair : pairs) {
                if (owners[pair[0]] < 0 && (taken.add(pair[1]) || shared)) {
                    owners[pair[0]] = pair[1];
                }
            }
        }
        boolean improved = true;
        while (improved) {
            improved = swapOnce(costs, owners);
        }
        return owners;
    }

    private static boolean swapOnce(double[][] costs, int[] owners) {
        for (int a = 0; a < owners.length; a++) {
            for (int b = 0; b < a; b++) {
                if (costs[a][owners[b]] + costs[b][owners[a]] < costs[a][owners[a]] + costs[b][owners[b]]) {
                    int shadow = owners[a];
                    owners[a] = owners[b];
                    owners[b] = shadow;
                    return true;
                }
            }
        }
        return false;
    }

    private static Position predict(List<List<Double>> track, double time) {
        return new Position(along(track, 1, time), along(track, 2, time));
    }

    private static double along(List<List<Double>> track, int axis, double time) {
        double meanTime = track.stream().mapToDouble(fix -> fix.get(0)).sum() / track.size();
        double mean = track.stream().mapToDouble(fix -> fix.get(axis)).sum() / track.size();
        double spread = 0;
        double drift = 0;
        for (List<Double> fix : track) {
            spread += (fix.get(0) - meanTime) * (fix.get(0) - meanTime);
            drift += (fix.get(0) - meanTime) * (fix.get(axis) - mean);
        }
        return spread == 0 ? mean : mean + drift / spread * (time - meanTime);
    }

    private static Position centre(ProcessingContext context, Collection<String> nodes) {
        Map<String, Double> centre = Clusters.centre(context, nodes);
        if (centre.isEmpty()) {
            throw new TemplateException("a cloud without nodes has no position");
        }
        return new Position(Objects.requireNonNull(centre.get("lat")), Objects.requireNonNull(centre.get("lon")));
    }
}
