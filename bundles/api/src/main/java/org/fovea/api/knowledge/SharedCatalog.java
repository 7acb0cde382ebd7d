package org.fovea.api.knowledge;

import java.util.List;
import java.util.Set;

/** The streams as the first view names them, found by the prefixes of any. */
record SharedCatalog(StreamCatalog first, List<StreamCatalog> all) implements StreamCatalog {
    @Override
    public List<String> resolve(String name) {
        return all.stream()
                .flatMap(view -> view.resolve(name).stream()
                        .map(node -> first.node(view.streamsOf(node).get(0))))
                .distinct()
                .toList();
    }

    @Override
    public List<Integer> aliased(String name) {
        return first.aliased(name);
    }

    @Override
    public int size() {
        return first.size();
    }

    @Override
    public String node(int stream) {
        return first.node(stream);
    }

    @Override
    public String measurement(int stream) {
        return first.measurement(stream);
    }

    @Override
    public int find(String node, String measurement) {
        return first.find(node, measurement);
    }

    @Override
    public List<Integer> streamsOf(String node) {
        return first.streamsOf(node);
    }

    @Override
    public Set<String> measurements() {
        return first.measurements();
    }
}
