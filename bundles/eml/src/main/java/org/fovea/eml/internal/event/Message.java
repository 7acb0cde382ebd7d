package org.fovea.eml.internal.event;

import java.util.List;

/**
 * The XML that an event came from.
 *
 * @param pieces its text; the events of a long array share all pieces but their own block
 * @param topic the topic that it was sent under, as {@code {namespace}path}, or empty
 * @param continued whether an earlier event has the very same message
 */
public record Message(List<String> pieces, String topic, boolean continued) {
    public static final Message NONE = new Message(List.of(), "", false);

    public boolean isPresent() {
        return !pieces.isEmpty();
    }

    public String xml() {
        return pieces.size() == 1 ? pieces.get(0) : String.join("", pieces);
    }
}
