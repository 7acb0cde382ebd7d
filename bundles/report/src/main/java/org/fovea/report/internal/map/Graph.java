package org.fovea.report.internal.map;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Chooses which resources are points, and which lines join them. */
final class Graph {
    /** A resource without streams that more than this many refer to groups them, as a plant does its panels. */
    private static final int HUB = 12;

    final List<Entity> points;
    final List<Link> links;
    final boolean geographic;

    private final Set<Entity> cables = new HashSet<>();
    private final Set<List<Entity>> joined = new HashSet<>();

    Graph(Resources resources) {
        Collection<Entity> all = resources.byName.values();
        List<Link> candidates = new ArrayList<>();
        plugIn(all, candidates);
        resources.relations.forEach(relation -> join(relation.from(), relation.to(), candidates));
        List<Entity> possible = all.stream()
                .filter(entity -> !entity.isPort() && !cables.contains(entity))
                .toList();
        long placed = possible.stream().filter(each -> each.position != null).count();
        geographic = placed > 0
                && 2 * placed >= possible.stream().filter(Graph::isCore).count();
        Predicate<Entity> linkable = geographic ? linkableOnEarth(candidates) : linkableInGraph(candidates);
        links = candidates.stream()
                .filter(link -> linkable.test(link.from()) && linkable.test(link.to()))
                .toList();
        Set<Entity> linked = new HashSet<>();
        links.forEach(link -> linked.addAll(List.of(link.from(), link.to())));
        points = possible.stream()
                .filter(entity -> isCore(entity) || linked.contains(entity))
                .toList();
    }

    private static boolean isCore(Entity entity) {
        return entity.measured || entity.ownsPorts || entity.position != null;
    }

    /** A cable with two ends is a line. Any other is a point of its own, if it has more ends or has streams. */
    private void plugIn(Collection<Entity> all, List<Link> candidates) {
        Map<Entity, Set<Entity>> ends = new LinkedHashMap<>();
        for (Entity entity : all) {
            if (entity.cable != null) {
                ends.computeIfAbsent(entity.cable, cable -> new LinkedHashSet<>(4))
                        .add(entity.anchor());
            }
        }
        ends.forEach((cable, owners) -> {
            List<Entity> both = List.copyOf(owners);
            boolean plain = !cable.ownsPorts && cable.owner == null && cable.cable == null;
            if (plain && both.size() == 2) {
                cables.add(cable);
                joined.add(both);
                candidates.add(new Link(both.get(0), both.get(1), cable));
            } else if (both.size() > 1 || isCore(cable)) {
                cable.ownsPorts = true;
                both.forEach(owner -> join(owner, cable, candidates));
            }
        });
    }

    private void join(Entity one, Entity other, List<Link> candidates) {
        Entity from = one.anchor();
        Entity to = other.anchor();
        if (!from.equals(to)
                && !cables.contains(from)
                && !cables.contains(to)
                && !joined.contains(List.of(to, from))
                && joined.add(List.of(from, to))) {
            candidates.add(new Link(from, to, null));
        }
    }

    private static Predicate<Entity> linkableOnEarth(List<Link> candidates) {
        Map<Entity, Integer> referrers = new HashMap<>();
        candidates.forEach(link -> referrers.merge(link.to(), 1, Integer::sum));
        return entity ->
                entity.measured || entity.ownsPorts || (isCore(entity) && referrers.getOrDefault(entity, 0) <= HUB);
    }

    /** What is only referred to, such as a site, is drawn if nothing else would give the picture a shape. */
    private static Predicate<Entity> linkableInGraph(List<Link> candidates) {
        Predicate<Entity> substantial = entity -> isCore(entity) || entity.refers;
        boolean shaped = candidates.stream().anyMatch(link -> isCore(link.to()));
        return shaped ? substantial : entity -> true;
    }
}
