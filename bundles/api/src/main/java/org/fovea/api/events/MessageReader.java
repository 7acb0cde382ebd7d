package org.fovea.api.events;

import java.util.List;

/** Reads live messages for one catalog. Any thread. Cheap enough to call for a single event. */
public interface MessageReader {
    /** Never throws for faulty content: what cannot be read is among the refused, and the rest is still read. A body that an {@link
     * EventDecoder} recognizes goes to that, whatever the format.
     */
    Message read(MessageFormat format, byte[] body);

    /** What a message held. */
    interface Message {
        /** In the order written, so not sorted. */
        EventBatch events();

        /** The line that an event stands on, counted from 1. */
        int line(int index);

        List<Refused> refused();
    }

    /**
     * A row that is malformed or names no declared stream.
     *
     * @param line counted from 1; 0 if the message as a whole is unreadable
     * @param text the row as sent, cut to 1,000 characters
     */
    record Refused(int line, String text, String reason) {}
}
