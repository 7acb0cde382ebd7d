package org.fovea.eml.internal.server;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.fovea.api.http.HttpPoster;
import org.fovea.eml.internal.observation.Topic;
import org.fovea.eml.internal.xml.XmlWriter;

/**
 * Where and how a subscription's messages go. It stays out of the logs, since an address often holds a secret.
 *
 * @param owner the id of its account
 * @param reference the address of the subscription itself
 * @param headers the consumer's reference parameters, as XML
 */
record Recipient(String id, String owner, String address, String reference, boolean soap, boolean raw, String headers) {
    private static final String FORMAT = "1";
    private static final String NOTIFY = "http://docs.oasis-open.org/wsn/bw-2/NotificationConsumer/Notify";

    String save() {
        return String.join("\n", FORMAT, owner, address, reference, String.valueOf(soap), String.valueOf(raw), headers);
    }

    static Recipient restore(String id, String saved) {
        String[] parts = saved.split("\n", 7);
        if (!parts[0].equals(FORMAT)) {
            throw new IllegalStateException("the consumer of " + id + " was saved in the unknown format " + parts[0]);
        }
        return new Recipient(
                id,
                parts[1],
                parts[2],
                parts[3],
                Boolean.parseBoolean(parts[4]),
                Boolean.parseBoolean(parts[5]),
                parts[6]);
    }

    /** A consumer knows a repeated message by its id. */
    HttpPoster.Post post(String key, Notification notification) {
        String messageId = "urn:uuid:" + UUID.nameUUIDFromBytes((id + "/" + key).getBytes(StandardCharsets.UTF_8));
        XmlWriter out = new XmlWriter();
        if (soap) {
            Soap.header(out, NOTIFY)
                    .leaf("wsa:To", address)
                    .leaf("wsa:MessageID", messageId)
                    .markup(headers)
                    .close()
                    .open("soap:Body");
        }
        if (!raw) {
            Soap.open(out, "wsnt:Notify").open("wsnt:NotificationMessage");
            Soap.reference(out, "wsnt:SubscriptionReference", reference, id);
            topic(out, notification.topic());
            out.open("wsnt:Message");
        }
        String type =
                soap ? Soap.TYPE + "; charset=utf-8; action=\"" + NOTIFY + "\"" : Soap.BARE_TYPE + "; charset=utf-8";
        byte[] body = (Soap.DECLARATION + out.markup(notification.message()).finish()).getBytes(StandardCharsets.UTF_8);
        return HttpPoster.Post.of(URI.create(address), messageId, type, body);
    }

    private static void topic(XmlWriter out, String topic) {
        String path = Topic.path(topic);
        String dialect = path.contains("/") ? Topic.CONCRETE : Topic.SIMPLE;
        if (!Topic.namespace(topic).isEmpty()) {
            out.leaf("wsnt:Topic", "topic:" + path, "Dialect", dialect, "xmlns:topic", Topic.namespace(topic));
        } else if (!path.isEmpty()) {
            out.leaf("wsnt:Topic", path, "Dialect", dialect);
        }
    }
}
