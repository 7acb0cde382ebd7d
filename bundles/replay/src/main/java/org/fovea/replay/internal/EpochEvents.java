package org.fovea.replay.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Rejects;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.LiveProcessing;

/** Renumbers events for the knowledge in force, and keeps the recent ones for the history of the next version. */
final class EpochEvents {
    private static final int STREAMS_NAMED = 100;

    private final UnitedCatalog catalog;
    private final Deque<EventBatch> recent = new ArrayDeque<>();
    private final Map<Integer, Long> undeclared = new TreeMap<>();
    private int[] numbers = {};

    EpochEvents(UnitedCatalog catalog) {
        this.catalog = catalog;
    }

    void enter(Epoch epoch) {
        numbers = catalog.numbersIn(epoch.knowledge());
    }

    /** Those of the streams that are declared now. The others are counted. */
    EventBatch admit(EventBatch batch) {
        for (int i = 0; i < batch.size(); i++) {
            if (numbers[batch.stream(i)] == StreamCatalog.NONE) {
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
            if (numbers[stream] != StreamCatalog.NONE && batch.time(i) >= catalog.firstDeclared(stream)) {
                known.add(batch.time(i), numbers[stream], batch.value(i), batch.payload(i));
            }
        }
        return known.build();
    }
}
