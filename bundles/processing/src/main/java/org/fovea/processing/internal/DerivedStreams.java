package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Area;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.results.Output;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** The recent events of the derived streams that are watched. One thread writes; between its calls, any may read. */
final class DerivedStreams {
    private static final String NODES = "nodes";
    private static final String VALUES = "values";

    private final NavigableMap<Long, List<DerivedEvent>> byTime = new TreeMap<>();
    private Set<String> watched = Set.of();

    DerivedStreams(List<DerivedEvent> saved) {
        saved.forEach(this::add);
    }

    /** A result as an event, with the fields of its line in the log. */
    static DerivedEvent event(Output.Result result, long time, Area locked, Knowledge names) {
        return new DerivedEvent(
                result.template(),
                time,
                iris(locked, names).toList(),
                result.situation(),
                new LinkedHashMap<>(result.fields()));
    }

    void setWatched(Set<String> streams) {
        watched = streams;
    }

    boolean anyWatched() {
        return !watched.isEmpty();
    }

    boolean isWatched(String stream) {
        return watched.contains(stream);
    }

    void add(DerivedEvent event) {
        byTime.computeIfAbsent(event.time(), time -> new ArrayList<>()).add(event);
    }

    /**
     * Adds to a sorted batch the events in a frame that a template watches.
     *
     * @param focus if given, only the events that are about one of these nodes
     */
    EventBatch mixInto(EventBatch readings, ScenarioTemplate reader, TimeFrame frame, @Nullable Area focus) {
        if (reader.inputs().isEmpty()) {
            return readings;
        }
        Knowledge names = reader.knowledge();
        Set<String> inFocus = focus == null ? null : iris(focus, names).collect(Collectors.toSet());
        List<String> streams =
                reader.inputs().stream().map(DerivedInput::stream).toList();
        List<DerivedEvent> events = byTime.subMap(frame.start(), frame.end()).values().stream()
                .flatMap(List::stream)
                .filter(event -> streams.contains(event.stream()))
                .filter(event -> inFocus == null || event.nodes().stream().anyMatch(inFocus::contains))
                .toList();
        if (events.isEmpty()) {
            return readings;
        }
        EventBatch.Builder mixed = new EventBatch.Builder(readings.size() + events.size());
        int next = 0;
        for (DerivedEvent event : events) {
            next = copy(readings, next, readings.indexOf(event.time() + 1), mixed);
            int stream = DerivedInput.number(names.streams(), streams.indexOf(event.stream()));
            mixed.add(event.time(), stream, event.value(), payload(event, names));
        }
        copy(readings, next, readings.size(), mixed);
        return mixed.build();
    }

    void forgetBefore(long time) {
        if (!byTime.isEmpty()) {
            byTime.headMap(time).clear();
        }
    }

    List<DerivedEvent> snapshot() {
        return byTime.values().stream().flatMap(List::stream).toList();
    }

    private static Map<String, @Nullable Object> payload(DerivedEvent event, Knowledge names) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(event.fields());
        fields.put(NODES, Area.of(event.nodes().stream().map(names::node).toList()));
        // A rule's constraint cannot index twice without a cast, so each published variable is also a field.
        if (fields.get(VALUES) instanceof Map<?, ?> published) {
            published.forEach((name, value) -> fields.putIfAbsent(String.valueOf(name), value));
        }
        return Collections.unmodifiableMap(fields);
    }

    private static Stream<String> iris(Area nodes, Knowledge names) {
        return nodes.stream().flatMap(node -> Stream.ofNullable(names.iri(node)));
    }

    private static int copy(EventBatch events, int from, int to, EventBatch.Builder target) {
        for (int i = from; i < to; i++) {
            target.add(events.time(i), events.stream(i), events.value(i), events.payload(i));
        }
        return to;
    }
}
