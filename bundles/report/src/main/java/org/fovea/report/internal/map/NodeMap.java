package org.fovea.report.internal.map;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.report.internal.json.Json;
import org.jspecify.annotations.Nullable;

/** Knowledge as the front end's {@code MapData}. One thread. */
public final class NodeMap implements Json.Part {
    /** The most nodes that a page is given. */
    public static final int MOST_NODES = 250_000;

    private static final double DEGREE_STEPS = 1e7;
    private static final double LAYOUT_STEPS = 100;

    private final Resources resources;
    private final Graph graph;
    private final int size;
    private final List<Entity> nodes = new ArrayList<>();
    private List<Entity> unplaced = List.of();
    private List<Link> links = List.of();
    private int points;

    /** See {@link org.fovea.api.report.NodeMaps#json}. Nothing is on it before {@link #choose}. */
    public NodeMap(List<Knowledge> views) {
        resources = new Resources(views);
        graph = new Graph(resources);
        number(graph.points, Integer.MAX_VALUE);
        size = nodes.size();
    }

    /** Places about this many nodes at most, and of all first the wanted ones. */
    public NodeMap choose(int most, Supplier<Set<String>> wanted) {
        List<Entity> chosen = size <= most ? graph.points : thin((double) most / size, wanted.get());
        number(chosen, 2 * most);
        if (graph.geographic) {
            unplaced = EarthLayout.place(chosen, links);
        } else {
            GraphLayout.place(chosen, links);
        }
        return this;
    }

    /** How many nodes the whole map has. */
    public int size() {
        return size;
    }

    public int shown() {
        return nodes.size();
    }

    /** How many links were left out. */
    public int omittedLinks() {
        return graph.links.size() - links.size();
    }

    /** A node's number, or -1 if it is not on the map. */
    public int find(String name) {
        Entity entity = lookUp(name);
        return entity == null ? -1 : entity.number;
    }

    private @Nullable Entity lookUp(String name) {
        return resources.byName.getOrDefault(name, resources.aliases.get(name));
    }

    /** A network keeps a run of points, which tend to be linked. A field keeps an even scatter. */
    private List<Entity> thin(double share, Set<String> wanted) {
        int most = (int) (graph.points.size() * share);
        Set<Entity> kept = new HashSet<>();
        wanted.stream()
                .map(this::lookUp)
                .filter(Objects::nonNull)
                .map(Entity::anchor)
                .distinct()
                .limit(most / 2)
                .forEach(kept::add);
        double rest = (double) (most - kept.size()) / graph.points.size();
        Random scatter = new Random(0);
        for (int i = 0; i < graph.points.size(); i++) {
            if ((graph.links.isEmpty() ? scatter.nextDouble() : (double) i / graph.points.size()) < rest) {
                kept.add(graph.points.get(i));
            }
        }
        return graph.points.stream().filter(kept::contains).toList();
    }

    /** Points come first, then links, then ports. */
    private void number(List<Entity> chosen, int most) {
        nodes.forEach(entity -> entity.number = -1);
        nodes.clear();
        chosen.forEach(this::add);
        points = nodes.size();
        links = graph.links.stream()
                .filter(link -> link.from().number >= 0 && link.to().number >= 0)
                .limit(most)
                .toList();
        links.stream().map(Link::cable).filter(Objects::nonNull).forEach(this::add);
        for (Entity entity : resources.byName.values()) {
            if (entity.isPort() && entity.anchor().number >= 0 && nodes.size() < most) {
                add(entity);
            }
        }
    }

    private void add(Entity entity) {
        entity.number = nodes.size();
        nodes.add(entity);
    }

    @Override
    public void writeTo(JsonGenerator json) throws IOException {
        Map<String, Integer> types = new LinkedHashMap<>();
        List<Integer> typeOf = nodes.stream()
                .map(node -> types.computeIfAbsent(String.join(", ", node.types), type -> types.size()))
                .toList();
        json.writeStartObject();
        Json.field(json, "layout", graph.geographic ? "geographic" : links.isEmpty() ? "grid" : "graph");
        Json.field(json, "names", nodes.stream().map(node -> node.name).toList());
        Json.field(
                json, "x", nodes.stream().map(node -> coordinate(node, node.x)).toList());
        Json.field(
                json, "y", nodes.stream().map(node -> coordinate(node, node.y)).toList());
        Json.field(json, "unplaced", unplaced.stream().map(node -> node.number).toList());
        Json.field(json, "types", types.keySet());
        Json.field(json, "typeOf", typeOf);
        Json.field(json, "links", linkNumbers());
        Json.field(json, "ports", portNumbers());
        Json.field(
                json,
                "aliases",
                resources.aliases.entrySet().stream()
                        .filter(alias -> alias.getValue().number >= 0)
                        .map(alias -> List.of(alias.getKey(), alias.getValue().number))
                        .toList());
        json.writeNumberField("omitted", size - nodes.size());
        json.writeEndObject();
    }

    private @Nullable Double coordinate(Entity node, double value) {
        double steps = graph.geographic ? DEGREE_STEPS : LAYOUT_STEPS;
        return node.number < points ? Math.rint(value * steps) / steps : null;
    }

    private List<Integer> linkNumbers() {
        List<Integer> numbers = new ArrayList<>();
        for (Link link : links) {
            Entity cable = link.cable();
            numbers.addAll(List.of(link.from().number, link.to().number, cable == null ? -1 : cable.number));
        }
        return numbers;
    }

    private List<Integer> portNumbers() {
        Map<List<Entity>, Integer> plugged = new HashMap<>();
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            Entity cable = link.cable();
            plugged.put(List.of(link.from(), cable == null ? link.to() : cable), i);
            plugged.put(List.of(link.to(), cable == null ? link.from() : cable), i);
        }
        List<Integer> numbers = new ArrayList<>();
        for (Entity node : nodes) {
            if (node.isPort()) {
                int link = node.cable == null ? -1 : plugged.getOrDefault(List.of(node.anchor(), node.cable), -1);
                numbers.addAll(List.of(node.number, node.anchor().number, link));
            }
        }
        return numbers;
    }
}
