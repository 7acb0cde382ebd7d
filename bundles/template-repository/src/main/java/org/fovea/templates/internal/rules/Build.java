package org.fovea.templates.internal.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.Area;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.text.Values;
import org.jspecify.annotations.Nullable;

/** One run of a builder. One thread. */
public final class Build {
    private final ProcessingContext context;
    private final StreamCatalog streams;
    private final List<DerivedInput> derived;
    private final List<RuleInstance> instances = new ArrayList<>();
    private final IdentityHashMap<Object, Object> snapshots = new IdentityHashMap<>();

    public Build(ProcessingContext context, StreamCatalog streams, List<DerivedInput> derived) {
        this.derived = derived;
        this.context = context;
        this.streams = streams;
    }

    public ProcessingContext context() {
        return context;
    }

    public void add(RuleInstance instance) {
        instances.add(instance);
    }

    public List<RuleInstance> instances() {
        return Collections.unmodifiableList(instances);
    }

    StreamRef input(RuleText.Input input) {
        String owner = input.owner();
        int watched = watched(input.name());
        boolean published = watched >= 0 && DerivedInput.isPublished(derived.get(watched).stream());
        if (owner == null && watched >= 0) {
            return new StreamRef.External(
                    DerivedInput.number(streams, watched),
                    DerivedInput.name(derived.get(watched).stream()),
                    published ? "events" : "results");
        }
        if (owner == null || !input.external()) {
            return interim(owner, input.name());
        }
        Object value = context.get(owner);
        if (!(Values.unwrap(value) instanceof String node)) {
            throw new TemplateException(owner + " must hold one node here, but it is " + Values.describe(value));
        }
        int stream = published ? DerivedInput.number(streams, watched, node) : streams.find(node, input.name());
        if (stream == StreamCatalog.NONE && published) {
            throw TemplateException.lackingKnowledge(
                    null, "to read " + input.name() + " by node, the knowledge must declare some stream for " + node);
        }
        if (stream == StreamCatalog.NONE) {
            List<String> provided = streams.streamsOf(node).stream()
                    .map(streams::measurement)
                    .sorted()
                    .toList();
            throw TemplateException.lackingKnowledge(
                    null,
                    "the knowledge declares no " + input.name() + " stream for " + node
                            + (provided.isEmpty() ? "" : ", only " + String.join(", ", provided)));
        }
        return new StreamRef.External(stream, node, input.name());
    }

    /** The place of the derived input that has this alias, or -1. */
    private int watched(String alias) {
        int place = derived.size() - 1;
        while (place >= 0 && !derived.get(place).alias().equals(alias)) {
            place--;
        }
        return place;
    }

    StreamRef.Interim interim(@Nullable String owner, String name) {
        if (owner == null) {
            return new StreamRef.Interim(Area.of(), name);
        }
        Object value = context.get(owner);
        Area nodes = value instanceof String node ? Area.of(node) : Area.from(snapshot(value));
        if (nodes.isEmpty()) {
            throw new TemplateException(owner + " must hold the stream's node, but it is " + Values.describe(value));
        }
        return new StreamRef.Interim(nodes, name);
    }

    /** An argument must stay as it is while rules change the context. All instances share one copy. */
    @Nullable
    Object snapshot(@Nullable Object value) {
        if (value instanceof Area area) {
            return Area.of(area);
        }
        return value instanceof Collection<?> || value instanceof Map<?, ?>
                ? snapshots.computeIfAbsent(value, Build::copy)
                : value;
    }

    private static Object copy(Object value) {
        if (value instanceof Map<?, ?> map) {
            return Collections.unmodifiableMap(new LinkedHashMap<>(map));
        }
        if (value instanceof Set<?> set) {
            Set<?> ordered = Values.setOf(set);
            return ordered instanceof Area area ? Area.of(area) : Collections.unmodifiableSet(ordered);
        }
        return Collections.unmodifiableList(new ArrayList<>((Collection<?>) value));
    }
}
