package org.fovea.areas.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.model.TimeFrame;
import org.jspecify.annotations.Nullable;

/**
 * Finds holds by the nodes of one of their areas. A node names a track once for each unbroken series of its holds that
 * have the node. So a registration touches only the nodes that its situation enters, and an expiry those that it left.
 */
final class NodeIndex {
    private static final Area NOWHERE = Area.of();

    private final Function<AreaRegistration, Area> area;
    private final Map<String, List<Track>> tracks = new HashMap<>();

    NodeIndex(Function<AreaRegistration, Area> area) {
        this.area = area;
    }

    /** Call once a hold has become a track's last. */
    void addLast(Track track) {
        for (String node : without(areaAt(track, track.size() - 1), areaAt(track, track.size() - 2))) {
            tracks.computeIfAbsent(node, first -> new ArrayList<>(1)).add(track);
        }
    }

    /** Call before a hold leaves its track. */
    void remove(Track track, int place) {
        Area before = areaAt(track, place - 1);
        Area own = areaAt(track, place);
        Area after = areaAt(track, place + 1);
        for (String node : without(own, after)) {
            if (!before.contains(node)) {
                forget(node, track);
            }
        }
        // Where the hold was the gap between two series, they become one.
        for (String node : without(before, own)) {
            if (after.contains(node)) {
                forget(node, track);
            }
        }
    }

    /** For each hold that overlaps the frame, how many of these nodes it has. By first such node, then as granted. */
    Map<Hold, Integer> overlaps(Area nodes, TimeFrame frame) {
        Map<Hold, Integer> shared = new LinkedHashMap<>();
        Map<Track, List<Hold>> timely = new HashMap<>();
        for (String node : nodes) {
            Set<Hold> here = new TreeSet<>(Hold.AS_GRANTED);
            for (Track track : tracks.getOrDefault(node, List.of())) {
                if (track.mayReach(frame)) {
                    timely.computeIfAbsent(track, first -> track.during(frame)).stream()
                            .filter(hold -> area.apply(hold.requested()).contains(node))
                            .forEach(here::add);
                }
            }
            here.forEach(hold -> shared.merge(hold, 1, Integer::sum));
        }
        return shared;
    }

    private void forget(String node, Track track) {
        tracks.computeIfPresent(node, (same, others) -> others.remove(track) && others.isEmpty() ? null : others);
    }

    private Area areaAt(Track track, int place) {
        Hold hold = track.at(place);
        return hold == null ? NOWHERE : area.apply(hold.requested());
    }

    /** Walks through both areas in their order. */
    private static List<String> without(Area nodes, Area others) {
        if (Area.compare(nodes, others) == 0) {
            return List.of();
        }
        List<String> left = new ArrayList<>();
        Iterator<String> rest = others.iterator();
        String other = next(rest);
        for (String node : nodes) {
            while (other != null && !node.equals(other) && NaturalOrder.compare(other, node) < 0) {
                other = next(rest);
            }
            if (node.equals(other)) {
                other = next(rest);
            } else {
                left.add(node);
            }
        }
        return left;
    }

    private static @Nullable String next(Iterator<String> nodes) {
        return nodes.hasNext() ? nodes.next() : null;
    }
}
