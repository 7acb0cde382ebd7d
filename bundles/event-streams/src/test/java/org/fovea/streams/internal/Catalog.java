package org.fovea.streams.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.fovea.api.knowledge.StreamCatalog;

/** A catalog of the streams {@code node?measurement}. */
public final class Catalog implements StreamCatalog {
    private final List<String[]> streams = new ArrayList<>();
    private final Map<String, List<Integer>> byNode = new HashMap<>();
    private final Map<String, Set<String>> byName = new HashMap<>();
    private final Set<String> measurements = new TreeSet<>();

    public Catalog(String... names) {
        for (String name : names) {
            String[] parts = name.split("\\?");
            byNode.computeIfAbsent(parts[0], node -> new ArrayList<>()).add(streams.size());
            for (String spelling : List.of(parts[0], parts[0].substring(parts[0].indexOf(':') + 1))) {
                byName.computeIfAbsent(spelling, unused -> new TreeSet<>()).add(parts[0]);
            }
            measurements.add(parts[1]);
            streams.add(parts);
        }
    }

    @Override
    public int size() {
        return streams.size();
    }

    @Override
    public String node(int stream) {
        return streams.get(stream)[0];
    }

    @Override
    public String measurement(int stream) {
        return streams.get(stream)[1];
    }

    @Override
    public int find(String node, String measurement) {
        return streamsOf(node).stream()
                .filter(stream -> measurement(stream).equals(measurement))
                .findFirst()
                .orElse(NONE);
    }

    @Override
    public List<Integer> streamsOf(String node) {
        return byNode.getOrDefault(node, List.of());
    }

    @Override
    public Set<String> measurements() {
        return measurements;
    }

    @Override
    public List<String> resolve(String name) {
        return List.copyOf(byName.getOrDefault(name, Set.of()));
    }

    @Override
    public List<Integer> aliased(String name) {
        return List.of();
    }
}
