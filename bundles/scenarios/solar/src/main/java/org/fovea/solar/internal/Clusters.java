package org.fovea.solar.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.fovea.api.knowledge.Position;
import org.fovea.api.model.Area;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;

/**
 * Groups nodes that lie together, at a cost in proportion to their number. Clusters come biggest first, and those of
 * one size in natural order of their first nodes.
 */
public final class Clusters {
    private static final String NEAREST = "?VALUE <urn:fovea:model#nearest> (?node ?count)";

    private Clusters() {}

    /** Chains nodes that are closer than this in a straight line, with latitude and longitude taken as a plane. */
    public static List<Area> byDegrees(ProcessingContext context, Collection<String> nodes, double degrees) {
        if (!(degrees > 0)) {
            throw new TemplateException("the distance within a cluster must be above 0, but is " + degrees);
        }
        Grid grid = new Grid(degrees);
        nodes.forEach(node -> grid.add(node, position(context, node)));
        return chain(nodes, node -> grid.takeAround(position(context, node)));
    }

    /** Chains two nodes if either is among the other's nearest in the whole field. This suits any spacing. */
    public static List<Area> byNeighbours(ProcessingContext context, Collection<String> nodes, int count) {
        Map<String, List<String>> links = new HashMap<>();
        nodes.forEach(node -> links.put(node, new ArrayList<>()));
        links.forEach((node, own) -> {
            for (Object neighbour : neighbours(context, node, count)) {
                List<String> theirs = links.get((String) neighbour);
                if (theirs != null) {
                    own.add((String) neighbour);
                    theirs.add(node);
                }
            }
        });
        return chain(nodes, node -> links.getOrDefault(node, List.of()));
    }

    /**
     * The mean position: {@code lat} and {@code lon}, and also {@code x} and {@code y} if a table gave all the nodes'
     * positions in metres. Empty for no nodes.
     */
    public static Map<String, Double> centre(ProcessingContext context, Collection<String> nodes) {
        Map<String, Double> centre = new LinkedHashMap<>();
        if (nodes.isEmpty()) {
            return centre;
        }
        List<Position> positions =
                Area.of(nodes).stream().map(node -> position(context, node)).toList();
        centre.put("lat", positions.stream().mapToDouble(Position::lat).sum() / positions.size());
        centre.put("lon", positions.stream().mapToDouble(Position::lon).sum() / positions.size());
        for (String axis : List.of("x", "y")) {
            String query = "?node <urn:fovea:model#" + axis + "> ?VALUE";
            double[] metres = Area.of(nodes).stream()
                    .map(node -> context.queryScalar(query, Map.of("node", node)))
                    .takeWhile(Number.class::isInstance)
                    .mapToDouble(value -> ((Number) value).doubleValue())
                    .toArray();
            if (metres.length == positions.size()) {
                centre.put(axis, Arrays.stream(metres).sum() / metres.length);
            }
        }
        return centre;
    }

    /** The nearest nodes of one node, or of each in a collection. */
    static Set<Object> neighbours(ProcessingContext context, Object nodes, int count) {
        return context.querySet(NEAREST, Map.of("node", nodes, "count", count));
    }

    private static List<Area> chain(Collection<String> nodes, Function<String, List<String>> linked) {
        Set<String> seen = new HashSet<>();
        List<Area> clusters = new ArrayList<>();
        for (String first : nodes) {
            if (!seen.add(first)) {
                continue;
            }
            List<String> members = new ArrayList<>();
            Deque<String> open = new ArrayDeque<>(List.of(first));
            while (!open.isEmpty()) {
                String node = open.remove();
                members.add(node);
                linked.apply(node).stream().filter(seen::add).forEach(open::add);
            }
            clusters.add(Area.of(members).copy());
        }
        clusters.sort(Comparator.comparingInt(Area::size).reversed().thenComparing(Area::compare));
        return clusters;
    }

    static Position position(ProcessingContext context, String node) {
        Position position = context.position(node);
        if (position == null) {
            throw new TemplateException("the knowledge gives no position for " + node);
        }
        return position;
    }
}
