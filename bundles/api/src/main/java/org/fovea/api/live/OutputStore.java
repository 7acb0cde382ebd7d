package org.fovea.api.live;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.fovea.api.results.Log;
import org.jspecify.annotations.Nullable;

/**
 * Service: the output, each line once, in the order of the schedule. Results stay for good, the rest for the retention.
 * Any thread. Reading never holds up
 * processing, so a receiver may be as slow as it likes. Throws an {@link UnavailableException} once it is closed.
 */
public interface OutputStore {
    /** The entries that match, in order, after an entry's number. */
    List<Entry> read(long after, Filter filter, int limit);

    /** The number of the newest entry; 0 if there is none. */
    long last();

    /** Waits until there is an entry after this one or the time is up, and returns {@link #last}. */
    long await(long after, Duration timeout) throws InterruptedException;

    /** How far a receiver has got; 0 for a new one. */
    long delivered(String receiver);

    /** Notes, on disk, that a receiver has everything up to an entry. */
    void markDelivered(String receiver, long number);

    /**
     * One line of a log.
     *
     * @param number rises through all logs, from 1; a restart changes none
     * @param id a result's own id; for the other logs, the log's name and the number
     */
    record Entry(long number, Log log, String id, String template, String json) {}

    /**
     * Which entries to read. What is null matches all.
     *
     * @param type a result's type or an indication's classification, as the line spells it
     * @param from the earliest time: the end of a frame, or an indication's own
     * @param to the first time that is left out
     */
    record Filter(
            Set<Log> logs,
            @Nullable String template,
            @Nullable Integer situation,
            @Nullable String type,
            @Nullable Long from,
            @Nullable Long to) {
        public static Filter of(Set<Log> logs) {
            return new Filter(logs, null, null, null, null, null);
        }
    }
}
