package org.fovea.replay.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;

/** The streams of all versions of the knowledge, under the names that the first gives their nodes. */
final class UnitedCatalog implements StreamCatalog {
    private final Knowledge names;
    private final List<Knowledge> views;
    private final List<String> nodes = new ArrayList<>();
    private final List<String> measurements = new ArrayList<>();
    private final List<Long> firstDeclared = new ArrayList<>();
    private final Map<String, List<Integer>> byNode = new HashMap<>();
    private final Set<String> kinds = new TreeSet<>();

    /** The epochs go by time. */
    UnitedCatalog(List<Epoch> epochs) {
        this.names = epochs.get(0).knowledge();
        this.views = epochs.stream().flatMap(Epoch::views).distinct().toList();
        for (Epoch epoch : epochs) {
            StreamCatalog own = epoch.knowledge().streams();
            kinds.addAll(own.measurements());
            for (int stream = 0; stream < own.size(); stream++) {
                String node = nameOf(own.node(stream), epoch.knowledge());
                if (find(node, own.measurement(stream)) == NONE) {
                    byNode.computeIfAbsent(node, first -> new ArrayList<>(1)).add(nodes.size());
                    nodes.add(node);
                    measurements.add(own.measurement(stream));
                    firstDeclared.add(epoch.since());
                }
            }
        }
    }

    /** For each stream, its number in one version, or {@link #NONE}. */
    int[] numbersIn(Knowledge version) {
        int[] numbers = new int[size()];
        Arrays.fill(numbers, NONE);
        StreamCatalog own = version.streams();
        for (int stream = 0; stream < own.size(); stream++) {
            numbers[find(nameOf(own.node(stream), version), own.measurement(stream))] = stream;
        }
        return numbers;
    }

    long firstDeclared(int stream) {
        return firstDeclared.get(stream);
    }

    private String nameOf(String node, Knowledge view) {
        return names.node(Objects.requireNonNull(view.iri(node)));
    }

    @Override
    public int size() {
        return nodes.size();
    }

    @Override
    public String node(int stream) {
        return nodes.get(stream);
    }

    @Override
    public String measurement(int stream) {
        return measurements.get(stream);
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
        return Collections.unmodifiableList(byNode.getOrDefault(node, List.of()));
    }

    @Override
    public Set<String> measurements() {
        return Collections.unmodifiableSet(kinds);
    }

    @Override
    public List<String> resolve(String name) {
        return views.stream()
                .flatMap(view -> view.streams().resolve(name).stream().map(node -> nameOf(node, view)))
                .distinct()
                .toList();
    }

    @Override
    public List<Integer> aliased(String name) {
        return views.stream()
                .flatMap(view -> view.streams().aliased(name).stream()
                        .map(stream -> find(
                                nameOf(view.streams().node(stream), view),
                                view.streams().measurement(stream))))
                .distinct()
                .sorted()
                .toList();
    }
}
