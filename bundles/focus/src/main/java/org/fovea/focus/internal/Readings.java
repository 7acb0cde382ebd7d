package org.fovea.focus.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Window;

/** One stream's events within a batch. Public, since MVEL calls it by reflection. */
public final class Readings implements Window {
    static final Window NONE = new Readings(EventBatch.EMPTY);

    private final EventBatch events;

    private Readings(EventBatch events) {
        this.events = events;
    }

    static Map<Integer, Window> byStream(EventBatch events) {
        Map<Integer, EventBatch.Builder> builders = new HashMap<>();
        for (int i = 0; i < events.size(); i++) {
            builders.computeIfAbsent(events.stream(i), stream -> new EventBatch.Builder(16))
                    .add(events.time(i), events.stream(i), events.value(i), null);
        }
        Map<Integer, Window> windows = new HashMap<>();
        builders.forEach((stream, builder) -> windows.put(stream, new Readings(builder.build())));
        return windows;
    }

    @Override
    public int size() {
        return events.size();
    }

    @Override
    public double value(int index) {
        return events.value(Objects.checkIndex(index, size()));
    }

    @Override
    public long timestamp(int index) {
        return events.time(Objects.checkIndex(index, size()));
    }
}
