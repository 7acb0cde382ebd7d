package org.fovea.jms.internal;

import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.live.Topics;
import org.fovea.jms.internal.mapping.Mapping;
import org.fovea.jms.internal.mapping.MappingFile;
import org.jspecify.annotations.Nullable;

/**
 * The way to the broker. A new one tells those who use it to connect anew.
 *
 * @param factory null while the embedded broker's bundle is away
 * @param state the folder for what the connector keeps
 */
record Route(@Nullable ConnectionFactory factory, ConnectorSettings settings, MappingFile devices, Path state) {
    Connection connect() throws JMSException {
        if (factory == null) {
            throw new JMSException("its bundle is not running, and " + ConnectorSettings.PID + " has no url");
        }
        return factory.createConnection();
    }

    /** The queue in which the broker gathers all events, if it does. */
    @Nullable
    String queue() {
        return settings.url() == null ? Topics.INBOX : settings.eventsQueue();
    }

    /** The topics for events, as JMS spells them. */
    static List<String> inbound(ConnectorSettings settings, Mapping mapping) {
        return Stream.concat(
                        Stream.of(settings.eventsTopic() + ".>"),
                        mapping.filters().stream().map(TopicNames::respell))
                .distinct()
                .toList();
    }

    String broker() {
        return settings.url() == null ? "the embedded broker" : ExternalBroker.describe(settings.url());
    }

    /** Says that the broker cannot be used, by the innermost message, which is the one that tells why. */
    String trouble(Throwable failure) {
        String why = failure.getClass().getSimpleName();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            why = Objects.requireNonNullElse(cause.getMessage(), why);
        }
        return broker() + " cannot be used: " + why.replaceAll("\\?\\S*=\\S*", "");
    }
}
