package org.fovea.api.live;

import java.util.List;

/**
 * Service: the topics that the JMS connector uses, so that the embedded broker can admit them. Any thread. Names are
 * spelled as in JMS, where {@code *} stands for one part and {@code >} for any number of parts at the end.
 */
public interface Topics {
    String EVENTS = "fovea.events";
    String RESULTS = "fovea.results";
    String INDICATIONS = "fovea.indications";

    /** The queue in which the embedded broker keeps what was sent to any event topic, in order of arrival. */
    String INBOX = "fovea.inbox";

    /**
     * The property, a Boolean, of the JMS connection factory that the embedded broker registers for the connector.
     * False if that broker is switched off.
     */
    String EMBEDDED_BROKER = "fovea.broker.enabled";

    /** What producers may send to; with wildcards. */
    List<String> inbound();

    /** What only the server writes to. */
    List<String> outbound();
}
