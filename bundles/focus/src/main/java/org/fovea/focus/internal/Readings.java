package org.fovea.focus.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Window;

/** One stream's events within a batch. Public, since MVEL calls it by reflection. */
public final class Readings implements Window {
    static final Window NONE = new Readings(0);

    private final long[] times;
    private final double[] values;

    private Readings(int size) {
        times = new long[size];
        values = new double[size];
    }

    /** A counting sort, since a long look-back is regrouped in every iteration. The streams are ascending. */
    static Map<Integer, Window> byStream(EventBatch events, int[] streams) {
        int[] places = new int[events.size()];
        int[] counts = new int[streams.length];
        for (int i = 0; i < places.length; i++) {
            places[i] = Arrays.binarySearch(streams, events.stream(i));
            if (places[i] >= 0) {
                counts[places[i]]++;
            }
        }
        Readings[] all = Arrays.stream(counts).mapToObj(Readings::new).toArray(Readings[]::new);
        for (int i = places.length - 1; i >= 0; i--) {
            if (places[i] >= 0) {
                int index = --counts[places[i]];
                all[places[i]].times[index] = events.time(i);
                all[places[i]].values[index] = events.value(i);
            }
        }
        Map<Integer, Window> windows = new HashMap<>();
        for (int place = 0; place < streams.length; place++) {
            windows.put(streams[place], all[place]);
        }
        return windows;
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public double value(int index) {
        return values[Objects.checkIndex(index, size())];
    }

    @Override
    public long timestamp(int index) {
        return times[Objects.checkIndex(index, size())];
    }
}
