package org.fovea.eml.internal.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fovea.eml.internal.observation.Topic;
import org.fovea.eml.internal.value.IsoTime;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.SchemaTypes;

/**
 * A {@code Subscribe} of WS-Notification, with its filters not yet compiled.
 *
 * @param referenceParameters what the consumer wants back as headers
 * @param raw whether it wants messages without a {@code Notify} around them
 * @param contents the {@code MessageContent} elements
 */
public record SubscribeRequest(
        Element element,
        Element address,
        List<Element> referenceParameters,
        boolean raw,
        Optional<Element> termination,
        List<String> topics,
        List<Element> contents) {
    private static final List<String> PARTS =
            List.of("ConsumerReference", "Filter", "InitialTerminationTime", "SubscriptionPolicy", "UseRaw");

    public static SubscribeRequest read(Element subscribe) {
        subscribe.children().forEach(SubscribeRequest::check);
        Element consumer = subscribe.required("ConsumerReference");
        Element address = consumer.optional(Namespace.ADDRESSING, "Address")
                .orElseThrow(() -> consumer.error("missing-element", consumer.written() + " lacks Address"));
        List<Element> policies =
                subscribe.optional("SubscriptionPolicy").map(Element::children).orElse(List.of());
        for (Element policy : policies) {
            if (!policy.is(Namespace.NOTIFICATION, "UseRaw")) {
                throw policy.error("unsupported-policy", "the policy " + policy.written() + " is not supported");
            }
        }
        List<String> topics = new ArrayList<>();
        List<Element> contents = new ArrayList<>();
        subscribe.optional("Filter").ifPresent(Element::refuseText);
        for (Element filter :
                subscribe.optional("Filter").map(Element::children).orElse(List.of())) {
            if (filter.is(Namespace.NOTIFICATION, "TopicExpression")) {
                topics.add(Topic.read(filter));
            } else if (filter.is(Namespace.NOTIFICATION, "MessageContent")) {
                contents.add(filter);
            } else {
                throw filter.error("unknown-filter", "the filter " + filter.written() + " is not supported");
            }
        }
        Optional<Element> termination = subscribe.optional("InitialTerminationTime");
        termination.ifPresent(given -> terminationTime(given, 0));
        return new SubscribeRequest(
                subscribe,
                address,
                consumer.optional(Namespace.ADDRESSING, "ReferenceParameters")
                        .map(Element::children)
                        .orElse(List.of()),
                !policies.isEmpty() || subscribe.optional("UseRaw").isPresent(),
                termination,
                topics,
                contents);
    }

    /** Clients of the Publish/Subscribe standard add parts that just describe what this service does anyway. */
    private static void check(Element part) {
        if (!part.in(Namespace.PUBLISH_SUBSCRIBE)) {
            if (!part.in(Namespace.NOTIFICATION) || !PARTS.contains(part.name())) {
                throw part.unsupported(PARTS);
            }
            return;
        }
        String wanted = part.optional("Identifier").orElse(part).text();
        boolean usual = switch (part.name()) {
            case "PublicationIdentifier" -> true;
            case "DeliveryMethod" -> wanted.startsWith(Namespace.NOTIFICATION.uri());
            case "ContentType" -> wanted.contains("xml");
            default -> throw part.unsupported(List.of());
        };
        if (!usual) {
            throw part.error(
                    "unsupported-construct", part.written() + " " + Element.quote(wanted) + " is not supported");
        }
    }

    /** A time, or a duration from now. Nil is the greatest {@code long}. */
    public static long terminationTime(Element given, long now) {
        String text = given.simpleText();
        if (given.isNil() || text.isEmpty()) {
            return Long.MAX_VALUE;
        }
        return SchemaTypes.duration(text)
                .map(duration -> now + duration)
                .or(() -> Optional.ofNullable(IsoTime.parse(text)))
                .orElseThrow(() ->
                        given.error("bad-termination-time", Element.quote(text) + " is neither a time nor a duration"));
    }
}
