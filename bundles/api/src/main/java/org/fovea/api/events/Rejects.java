package org.fovea.api.events;

import java.util.Map;

/**
 * What a recording left out.
 *
 * @param badRows how many rows were skipped as faulty
 * @param undeclaredReadings how many readings were for streams that the knowledge does not declare
 * @param undeclaredStreams those readings counted by {@code node?measurement}, for a bounded number of names
 */
public record Rejects(long badRows, long undeclaredReadings, Map<String, Long> undeclaredStreams) {
    public long total() {
        return badRows + undeclaredReadings;
    }
}
