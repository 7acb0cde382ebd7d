package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.program.Input;
import org.jspecify.annotations.Nullable;

/** Finds the programs that take an event, in their order. The cost does not depend on those that take other types. */
final class Readers {
    /** Types come from outside, and so have no bound of their own. */
    private static final int MOST_TYPES = 10_000;

    private final StreamCatalog catalog;
    private final List<Reader> all = new ArrayList<>();
    private final Map<Type, List<Reader>> byType = new HashMap<>();
    private final Map<String, List<Reader>> byDerivedStream = new HashMap<>();

    /**
     * One input of a program.
     *
     * @param nodes under every name that an event can give them; empty for all
     */
    record Reader(ScheduledProgram program, Input input, Set<String> nodes) {
        boolean takes(Event event) {
            return nodes.isEmpty() || nodes.contains(event.node());
        }
    }

    /** An event's own, and the measurement of its stream if it has one. */
    private record Type(String written, @Nullable String declared) {}

    Readers(List<ScheduledProgram> inOrder, StreamCatalog catalog) {
        this.catalog = catalog;
        for (ScheduledProgram program : inOrder) {
            for (Input input : program.compiled().program().inputs()) {
                Set<String> nodes = new HashSet<>();
                if (input instanceof Input.Readings readings) {
                    nodes.addAll(readings.nodes());
                    readings.nodes().forEach(name -> nodes.addAll(catalog.resolve(name)));
                }
                all.add(new Reader(program, input, nodes));
            }
        }
    }

    /** Those that take the type of an event from outside. */
    List<Reader> of(EventBatch batch, int index) {
        int stream = batch.stream(index);
        String declared = stream == StreamCatalog.NONE ? null : catalog.measurement(stream);
        String type = batch.payload(index) instanceof Event event ? event.type() : Objects.requireNonNull(declared);
        Type key = new Type(type, declared);
        List<Reader> known = byType.get(key);
        if (known == null) {
            if (byType.size() == MOST_TYPES) {
                byType.clear();
            }
            known = all.stream()
                    .filter(reader ->
                            reader.input() instanceof Input.Readings readings && means(readings.type(), type, declared))
                    .toList();
            byType.put(key, known);
        }
        return known;
    }

    List<Reader> of(String derivedStream) {
        return byDerivedStream.computeIfAbsent(
                derivedStream,
                stream -> all.stream()
                        .filter(reader -> Dependencies.takes(reader.input(), stream))
                        .toList());
    }

    /** An event from outside, as programs see it. */
    Event event(EventBatch batch, int index) {
        int stream = batch.stream(index);
        if (batch.payload(index) instanceof Event event) {
            return stream == StreamCatalog.NONE ? event : event.about(catalog.node(stream));
        }
        return Event.of(
                catalog.measurement(stream),
                catalog.node(stream),
                batch.time(index),
                batch.value(index),
                batch.payload(index));
    }

    /** The catalog knows a measurement by its local name, and a program may give the whole. */
    private static boolean means(@Nullable String wanted, String type, @Nullable String declared) {
        if (wanted == null || wanted.equals(type)) {
            return true;
        }
        return declared != null
                && wanted.endsWith(declared)
                && (wanted.equals(declared)
                        || ":#/".indexOf(wanted.charAt(wanted.length() - declared.length() - 1)) >= 0);
    }
}
