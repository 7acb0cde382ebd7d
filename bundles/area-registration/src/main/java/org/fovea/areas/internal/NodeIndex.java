package org.fovea.areas.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;

/** Finds holds by the nodes of one of their areas. */
final class NodeIndex {
    private final Function<AreaRegistration, Area> area;
    private final Map<String, List<Hold>> holds = new HashMap<>();

    NodeIndex(Function<AreaRegistration, Area> area) {
        this.area = area;
    }

    void add(Hold hold) {
        for (String node : area.apply(hold.requested())) {
            holds.computeIfAbsent(node, first -> new ArrayList<>(2)).add(hold);
        }
    }

    void remove(Hold hold) {
        for (String node : area.apply(hold.requested())) {
            holds.computeIfPresent(node, (same, others) -> others.remove(hold) && others.isEmpty() ? null : others);
        }
    }

    /** For each hold that overlaps the frame, how many of these nodes it has. */
    Map<Hold, Integer> overlaps(Area nodes, TimeFrame frame) {
        Map<Hold, Integer> shared = new LinkedHashMap<>();
        for (String node : nodes) {
            for (Hold hold : holds.getOrDefault(node, List.of())) {
                if (hold.frame().intersects(frame)) {
                    shared.merge(hold, 1, Integer::sum);
                }
            }
        }
        return shared;
    }
}
