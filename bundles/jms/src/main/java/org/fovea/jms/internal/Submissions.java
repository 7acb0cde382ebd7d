package org.fovea.jms.internal;

import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.live.Intake.Source;
import org.fovea.api.live.Intake.Submission;
import org.fovea.api.source.Document;
import org.fovea.jms.internal.mapping.Mapped;
import org.jspecify.annotations.Nullable;

/** Turns messages into what the intake takes. One that cannot be read becomes a submission that says why. */
final class Submissions {
    static final String CONNECTOR = "jms";

    private static final String DEFAULT_SOURCE = "default";
    private static final int MOST_NAME_CHARACTERS = 200;

    private final Route route;

    Submissions(Route route) {
        this.route = route;
    }

    /** None for a message that is to be ignored, and two for one that fits its mapping only in part. */
    List<Submission> of(Message message) throws JMSException {
        Envelope envelope = new Envelope(message);
        String topic = envelope.topic();
        if (route.settings().isForOutput(topic)) {
            // A mapping such as # on an external broker also subscribes to our own output.
            return List.of();
        }
        try {
            return read(envelope, topic, message.getJMSMessageID());
        } catch (JMSException | RuntimeException e) {
            Document unopened = new Document(topic, new byte[0]);
            String reason = e instanceof JMSException ? e.getMessage() : "the message cannot be read: " + e;
            return List.of(fault(sourceOf(topic), message.getJMSMessageID(), unopened, String.valueOf(reason)));
        }
    }

    private List<Submission> read(Envelope envelope, String topic, @Nullable String id) throws JMSException {
        String ownKey = envelope.property("idempotencyKey", "idempotency-key", "Idempotency-Key");
        String key = ownKey == null ? id : ownKey;
        String named = envelope.property("source", "Fovea-Source");
        byte[] body = envelope.body();
        boolean usual = route.settings().isForEvents(topic) || topic.equals(route.queue());
        String deviceTopic = TopicNames.respell(topic);
        Mapped mapped = route.devices().mapping().apply(deviceTopic, usual, body, envelope.arrival());
        if (mapped != null) {
            return ofDevice(mapped, named == null ? mapped.source() : named, key, new Document(deviceTopic, body));
        }
        String source = named == null ? sourceOf(topic) : named;
        if (!usual) {
            return List.of(fault(source, key, new Document(deviceTopic, body), "no mapping is for this topic"));
        }
        Document document = new Document(topic, body);
        String version = envelope.property("formatVersion");
        if (version != null && !version.equals(Publisher.FORMAT_VERSION)) {
            return List.of(fault(source, key, document, "this release reads only formatVersion 1"));
        }
        MessageFormat format = formatOf(envelope.property("contentType", "content-type", "Content-Type"), body);
        return List.of(new Submission(source(source), shortened(key), format, document));
    }

    private static List<Submission> ofDevice(Mapped mapped, String source, @Nullable String key, Document sent) {
        List<Submission> submissions = new ArrayList<>();
        if (!mapped.events().isEmpty()) {
            Document events = new Document(sent.name(), mapped.events().getBytes(StandardCharsets.UTF_8));
            submissions.add(new Submission(source(source), shortened(key), MessageFormat.JSON, events));
        }
        if (mapped.fault() != null) {
            submissions.add(fault(source, key, sent, mapped.fault()));
        }
        return submissions;
    }

    /** Its key differs from the message's, which stays free for the events, now or once they are mended. */
    private static Submission fault(String source, @Nullable String key, Document body, String reason) {
        return new Submission(
                source(source), shortened(key == null ? null : key + " set aside"), MessageFormat.JSON, body, reason);
    }

    private String sourceOf(String topic) {
        int prefix = route.settings().eventsTopic().length() + 1;
        return route.settings().isForEvents(topic) && topic.length() > prefix
                ? topic.substring(prefix)
                : DEFAULT_SOURCE;
    }

    private static Source source(String name) {
        return new Source(CONNECTOR, name.isBlank() ? DEFAULT_SOURCE : Objects.requireNonNull(shortened(name)));
    }

    /** A name that is too long keeps its start, and stays different from every other. */
    private static @Nullable String shortened(@Nullable String name) {
        if (name == null || name.length() <= MOST_NAME_CHARACTERS) {
            return name;
        }
        return name.substring(0, 100) + "~" + new Document("", name.getBytes(StandardCharsets.UTF_8)).sha256();
    }

    private static MessageFormat formatOf(@Nullable String contentType, byte[] body) {
        String type = Objects.requireNonNullElse(contentType, "").toLowerCase(Locale.ROOT);
        if (type.contains("json") || type.contains("csv")) {
            return type.contains("json") ? MessageFormat.JSON : MessageFormat.CSV;
        }
        // Bytes are signed, so this also skips a byte-order mark.
        for (byte first : body) {
            if (first > ' ') {
                return first == '{' || first == '[' ? MessageFormat.JSON : MessageFormat.CSV;
            }
        }
        return MessageFormat.CSV;
    }
}
