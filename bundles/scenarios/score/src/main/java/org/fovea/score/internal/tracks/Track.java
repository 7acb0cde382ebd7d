package org.fovea.score.internal.tracks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.fovea.api.knowledge.Position;
import org.fovea.score.internal.Detection;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Result;
import org.fovea.score.internal.input.Row;

/** The way of one cloud. Each of its states holds until the next. */
final class Track implements Detection.Incident {
    private record State(Position centre, List<String> nodes) {}

    private final String name;
    private final NavigableMap<Double, State> states = new TreeMap<>();

    private Track(String name) {
        this.name = name;
    }

    /** The clouds that ever shade a node, in the order in which they appear. */
    static List<Track> in(Reference reference) {
        Map<String, Track> tracks = new LinkedHashMap<>();
        for (Row row : reference.rows("cloud")) {
            State state = new State(new Position(row.number("lat"), row.number("lon")), row.nodes("panels"));
            if (!state.nodes().isEmpty() || tracks.containsKey(row.text("cloud"))) {
                tracks.computeIfAbsent(row.text("cloud"), Track::new).states.put(row.time("time"), state);
            }
        }
        return List.copyOf(tracks.values());
    }

    @Override
    public double start() {
        return states.firstKey();
    }

    @Override
    public String label() {
        return "cloud " + name;
    }

    /** How many of these nodes it covers at some time in the result's frame. */
    long covers(Set<String> nodes, Result result) {
        double from = Objects.requireNonNullElse(states.floorKey(result.start()), result.start());
        return states.subMap(from, Math.max(from, result.end())).values().stream()
                .flatMap(state -> state.nodes().stream())
                .filter(nodes::contains)
                .distinct()
                .count();
    }

    /** Between two states it moves evenly. */
    Position centreAt(double time) {
        Map.Entry<Double, State> before = Objects.requireNonNullElse(states.floorEntry(time), states.firstEntry());
        Map.Entry<Double, State> after = Objects.requireNonNullElse(states.ceilingEntry(time), before);
        double span = after.getKey() - before.getKey();
        double share = span == 0 ? 0 : (time - before.getKey()) / span;
        Position from = before.getValue().centre();
        Position to = after.getValue().centre();
        return new Position(from.lat() + share * (to.lat() - from.lat()), from.lon() + share * (to.lon() - from.lon()));
    }
}
