package org.fovea.benchmarks.watch;

import java.util.Arrays;
import org.fovea.api.events.EventBatch;

/** An event as the peers get it. They find its fields by their getters. */
public final class Reading {
    private final int node;
    private final long time;
    private final double value;

    private Reading(int node, long time, double value) {
        this.node = node;
        this.time = time;
        this.value = value;
    }

    static Reading[] of(EventBatch events) {
        Reading[] readings = new Reading[events.size()];
        Arrays.setAll(readings, i -> new Reading(events.stream(i), events.time(i), events.value(i)));
        return readings;
    }

    public int getNode() {
        return node;
    }

    public long getTime() {
        return time;
    }

    public double getValue() {
        return value;
    }
}
