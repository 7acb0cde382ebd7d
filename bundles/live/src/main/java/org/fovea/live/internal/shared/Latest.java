package org.fovea.live.internal.shared;

import java.util.Arrays;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.Monitor;

/** Each stream's newest reading, for people to look at. */
public final class Latest {
    private static final long NONE = Long.MIN_VALUE;

    private final long[] times;
    private final double[] values;

    public Latest(int streams) {
        times = new long[streams];
        values = new double[streams];
        Arrays.fill(times, NONE);
    }

    public synchronized void note(EventBatch sorted) {
        for (int i = 0; i < sorted.size(); i++) {
            times[sorted.stream(i)] = sorted.time(i);
            values[sorted.stream(i)] = sorted.value(i);
        }
    }

    public synchronized Monitor.Stream describe(StreamCatalog catalog, int stream) {
        boolean heard = times[stream] != NONE;
        return new Monitor.Stream(
                catalog.node(stream),
                catalog.measurement(stream),
                heard ? times[stream] : null,
                heard && !Double.isNaN(values[stream]) ? values[stream] : null);
    }
}
