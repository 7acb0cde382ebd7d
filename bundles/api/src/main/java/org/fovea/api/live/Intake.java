package org.fovea.api.live;

import java.time.Instant;
import java.util.List;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/**
 * Service: the one way in for live events. Any thread. Calls wait while processing is too far behind or a part is
 * being swapped, and throw an {@link UnavailableException} if that lasts.
 */
public interface Intake {
    /**
     * Takes messages in order, all or none, and returns once they are on disk. One call costs one flush of the disk,
     * so hand over all that is at hand. The outcome does not depend on how messages are grouped into calls.
     *
     * @return one for each submission
     */
    List<Receipt> submit(List<Submission> submissions);

    default Receipt submit(Submission submission) {
        return submit(List.of(submission)).get(0);
    }

    /** Says that nothing before this time will come. Returns the watermark, once the work that is due is done. */
    long advanceTo(long time);

    /** While a connector has messages waiting, or cannot tell, none of its sources counts as idle. */
    void reportBacklog(String connector, boolean waiting);

    /** Stops waiting for a source that has ended. If it sends again, it counts as new. */
    void endSource(Source source);

    /** What was set aside, in order, after an entry's number. */
    List<SetAside> setAside(long after, int limit);

    /**
     * A feed with a watermark of its own.
     *
     * @param connector the way it comes, such as {@code http}
     * @param name at most 200 characters
     */
    record Source(String connector, String name) {
        @Override
        public String toString() {
            return connector + "/" + name;
        }
    }

    /**
     * One message.
     *
     * @param key if the source has used it before, the message is not taken again; at most 200 characters
     * @param body its name says where it came from, such as a topic
     * @param fault why the connector could not read it; if given, the message is set aside whole
     */
    record Submission(
            Source source,
            @Nullable String key,
            MessageFormat format,
            Document body,
            @Nullable String fault) {
        public Submission(Source source, @Nullable String key, MessageFormat format, Document body) {
            this(source, key, format, body, null);
        }
    }

    /**
     * What became of a message. A repeated one gives the counts of its first time.
     *
     * @param examples the first 20 that were set aside; empty if it is repeated
     */
    record Receipt(int accepted, int setAside, boolean repeated, List<SetAside> examples) {}

    /**
     * An event or message that was not taken.
     *
     * @param number counts from 1
     * @param origin the name of the message's body
     * @param line in the message; 0 for all of it
     */
    record SetAside(
            long number,
            Instant received,
            Source source,
            String origin,
            Kind kind,
            int line,
            String text,
            String reason) {
        /** Why, in a word. An event for an undeclared stream is malformed. */
        public enum Kind {
            LATE,
            FUTURE,
            MALFORMED
        }
    }
}
