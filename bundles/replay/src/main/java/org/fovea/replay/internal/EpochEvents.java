package org.fovea.replay.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.events.Demand;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Rejects;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.program.CompiledProgram;

/** Renumbers events for the knowledge in force, and keeps the recent ones for the history of the next version. */
final class EpochEvents {
    private static final int STREAMS_NAMED = 100;

    private final UnitedCatalog catalog;
    private final Deque<EventBatch> recent = new ArrayDeque<>();
    private final Map<Integer, Long> undeclared = new TreeMap<>();
    private int[] numbers = {};
    private Demand demand = Demand.NONE;

    EpochEvents(UnitedCatalog catalog) {
        this.catalog = catalog;
    }

    void enter(Epoch epoch) {
        numbers = catalog.numbersIn(epoch.knowledge());
        demand = CompiledProgram.demand(epoch.programs().values());
    }

    /** Those of the streams that are declared now, and those that programs ask for. The others are counted. */
    EventBatch admit(EventBatch batch) {
        for (int i = 0; i < batch.size(); i++) {
            if (!(batch.payload(i) instanceof Event)
                    && numbers[batch.stream(i)] == StreamCatalog.NONE
                    && !isWanted(batch.stream(i))) {
                undeclared.merge(batch.stream(i), 1L, Long::sum);
            }
        }
        return renumbered(batch);
    }

    void keep(EventBatch batch, long from) {
        if (batch.size() > 0) {
            recent.add(batch);
        }
        while (!recent.isEmpty() && recent.element().time(recent.element().size() - 1) < from) {
            recent.remove();
        }
    }

    void recallInto(LiveProcessing processing) {
        recent.forEach(batch -> processing.recall(renumbered(batch)));
    }

    Rejects addTo(Rejects others) {
        Map<String, Long> streams = new LinkedHashMap<>(others.undeclaredStreams());
        undeclared.entrySet().stream()
                .limit(STREAMS_NAMED)
                .forEach(entry -> streams.put(
                        catalog.node(entry.getKey()) + "?" + catalog.measurement(entry.getKey()), entry.getValue()));
        long readings = undeclared.values().stream().mapToLong(Long::longValue).sum();
        return new Rejects(others.badRows(), others.undeclaredReadings() + readings, streams);
    }

    /** A server could not have accepted an event from before its stream was first declared, so no history holds one. */
    private EventBatch renumbered(EventBatch batch) {
        EventBatch.Builder known = new EventBatch.Builder(batch.size());
        for (int i = 0; i < batch.size(); i++) {
            int stream = batch.stream(i);
            if (stream != StreamCatalog.NONE
                    && numbers[stream] != StreamCatalog.NONE
                    && batch.time(i) >= catalog.firstDeclared(stream)) {
                known.add(batch.time(i), numbers[stream], batch.value(i), batch.payload(i));
            } else if (batch.payload(i) instanceof Event event) {
                known.add(batch.time(i), StreamCatalog.NONE, batch.value(i), event);
            } else if (isWanted(stream)) {
                known.add(
                        batch.time(i),
                        StreamCatalog.NONE,
                        batch.value(i),
                        Event.of(
                                catalog.measurement(stream),
                                catalog.node(stream),
                                batch.time(i),
                                batch.value(i),
                                batch.payload(i)));
            }
        }
        return known.build();
    }

    private boolean isWanted(int stream) {
        return demand.takes(catalog.measurement(stream));
    }
}
