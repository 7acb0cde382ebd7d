package org.fovea.processing.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.Area;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.results.Output;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** The recent events of the derived streams that are watched. One thread writes; between its calls, any may read. */
final class DerivedStreams {
    private static final String NODE = "node";
    private static final String TEXT = "text";
    private static final String NODES = "nodes";
    private static final String VALUES = "values";

    private final NavigableMap<Long, List<DerivedEvent>> byTime = new TreeMap<>();
    private final Queue<DerivedEvent> unread = new ArrayDeque<>();
    private final Queue<DerivedEvent> owed;
    private Set<String> watched = Set.of();
    private boolean anyPublishedWatched;
    private Predicate<String> read = stream -> false;

    DerivedStreams(ProcessingState state) {
        state.derived().forEach(this::keep);
        owed = new ArrayDeque<>(state.owed());
    }

    /** A result as an event, with the fields of its line in the log. */
    static DerivedEvent event(Output.Result result, long time, Area locked, Knowledge names) {
        return new DerivedEvent(
                result.template(),
                result.template(),
                time,
                iris(locked, names).toList(),
                result.situation(),
                new LinkedHashMap<>(result.fields()),
                null);
    }

    /** What a program published. Its node may be named as in an event file. */
    static DerivedEvent event(Event published, String writer, long time, Knowledge names) {
        String node = published.node();
        List<String> meant = node == null ? List.of() : names.streams().resolve(node);
        List<String> iris = Stream.ofNullable(meant.size() == 1 ? meant.get(0) : node)
                .flatMap(name -> Stream.ofNullable(names.iri(name)))
                .toList();
        return new DerivedEvent(
                DerivedInput.key(published.type()), writer, time, iris, published.value(), Map.of(), published);
    }

    /** As a program with this knowledge sees it. */
    static Event forProgram(DerivedEvent event, Knowledge names) {
        if (event.published() != null) {
            return event.published();
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(event.fields());
        fields.put(NODES, event.nodes().stream().map(names::node).toList());
        return new Event(event.stream(), null, event.time(), event.value(), null, fields);
    }

    /** Those that templates watch. */
    void setWatched(Set<String> streams) {
        watched = streams;
        anyPublishedWatched = streams.stream().anyMatch(DerivedInput::isPublished);
    }

    /** Those that programs read. */
    void setRead(Predicate<String> streams) {
        read = streams;
    }

    boolean anyWatched() {
        return !watched.isEmpty();
    }

    /** Whether a template watches what a program publishes. */
    boolean anyPublishedWatched() {
        return anyPublishedWatched;
    }

    boolean isWanted(String stream) {
        return watched.contains(stream) || read.test(stream);
    }

    void add(DerivedEvent event) {
        if (watched.contains(event.stream())) {
            keep(event);
        }
        if (read.test(event.stream())) {
            unread.add(event);
        }
    }

    /** The oldest that programs have yet to get. */
    @Nullable
    DerivedEvent takeUnread() {
        return unread.poll();
    }

    long nextOwedTime() {
        return owed.isEmpty() ? Long.MAX_VALUE : owed.element().time();
    }

    DerivedEvent takeOwed() {
        return owed.remove();
    }

    List<DerivedEvent> owed() {
        return List.copyOf(owed);
    }

    private void keep(DerivedEvent event) {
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
            int input = streams.indexOf(event.stream());
            mixed.add(event.time(), DerivedInput.number(names.streams(), input), event.value(), payload(event, names));
            Event published = event.published();
            if (published != null && !event.nodes().isEmpty()) {
                int own = DerivedInput.number(
                        names.streams(), input, names.node(event.nodes().get(0)));
                if (own != StreamCatalog.NONE) {
                    mixed.add(event.time(), own, event.value(), published.payload());
                }
            }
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
        Event given = event.published();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(given == null ? event.fields() : given.fields());
        List<String> nodes = event.nodes().stream().map(names::node).toList();
        fields.put(NODES, Area.of(nodes));
        if (given != null) {
            fields.compute(NODE, (name, own) -> nodes.isEmpty() ? given.node() : nodes.get(0));
            fields.computeIfAbsent(TEXT, name -> given.text());
        }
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
