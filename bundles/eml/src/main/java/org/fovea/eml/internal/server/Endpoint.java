package org.fovea.eml.internal.server;

import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.http.Access;
import org.fovea.api.http.HttpPoster;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRequest;
import org.fovea.api.http.WebRoute;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Intake;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.eml.internal.document.SensorReader;
import org.fovea.eml.internal.document.SubscribeRequest;
import org.fovea.eml.internal.observation.ObservationReader;
import org.fovea.eml.internal.value.IsoTime;
import org.fovea.eml.internal.value.Saved;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.XmlWriter;
import org.jspecify.annotations.Nullable;

/** The operations of the Sensor Event Service. */
final class Endpoint {
    static final String SUBSCRIPTIONS = "/api/ses/subscriptions";
    static final String CREATION_FAILED = "wsnt:SubscribeCreationFailedFault";
    static final String BAD_CONTENT = "wsnt:InvalidMessageContentExpressionFault";

    private static final String MANAGER = "wsn/bw-2/SubscriptionManager";
    private static final int MAX_EVENTS = 100_000;
    private static final int MAX_KEY = 200;
    private static final long NEVER = Long.MAX_VALUE;

    private final Subscriptions subscriptions;
    private final Deliveries deliveries;
    private final Intake intake;
    private final HttpPoster poster;
    private final Clock clock;

    Endpoint(Subscriptions subscriptions, Deliveries deliveries, Intake intake, HttpPoster poster, Clock clock) {
        this.subscriptions = subscriptions;
        this.deliveries = deliveries;
        this.intake = intake;
        this.poster = poster;
        this.clock = clock;
    }

    List<WebRoute> routes() {
        return List.of(
                WebRoute.of("POST", "/api/ses", Access.ANY, request -> serve(new Exchange(request, null))),
                WebRoute.of(
                        "POST",
                        SUBSCRIPTIONS + "/{id}",
                        Access.ANY,
                        request -> serve(new Exchange(request, request.variable("id")))),
                WebRoute.of("GET", SUBSCRIPTIONS, Access.VIEWER, this::list));
    }

    private WebReply serve(Exchange exchange) {
        try {
            return perform(exchange, exchange.read());
        } catch (Fault fault) {
            return exchange.reply(fault, clock.millis());
        } catch (InputException e) {
            return exchange.reply(Fault.of(e, Fault.GENERAL), clock.millis());
        } catch (UnavailableException e) {
            return exchange.reply(new Fault(503, Fault.GENERAL, String.valueOf(e.getMessage())), clock.millis());
        }
    }

    private WebReply perform(Exchange exchange, Element body) {
        if (ObservationReader.recognises(body)) {
            return notify(exchange, body);
        }
        boolean known = body.in(Namespace.NOTIFICATION)
                || body.in(Namespace.BROKERED_NOTIFICATION)
                || body.in(Namespace.RESOURCE_LIFETIME);
        return switch (known ? body.name() : "") {
            case "Subscribe" -> subscribe(exchange, body);
            case "Renew" -> renew(exchange, body);
            case "Unsubscribe" -> manage(exchange, "unsubscribe", MANAGER, "wsnt:UnsubscribeResponse");
            case "PauseSubscription" -> manage(exchange, "pause", MANAGER, "wsnt:PauseSubscriptionResponse");
            case "ResumeSubscription" -> manage(exchange, "resume", MANAGER, "wsnt:ResumeSubscriptionResponse");
            case "Destroy" ->
                manage(exchange, "unsubscribe", "wsrf/rlw-2/ImmediateResourceTermination", "wsrf-rl:DestroyResponse");
            case "RegisterPublisher" -> register(exchange, body);
            case "DestroyRegistration" -> deregister(exchange);
            default ->
                throw body.error(
                        "unsupported-construct",
                        "the operation " + body.written()
                                + " is not supported; there are Subscribe, Notify, Renew, Unsubscribe,"
                                + " PauseSubscription, ResumeSubscription, RegisterPublisher and DestroyRegistration");
        };
    }

    private WebReply subscribe(Exchange exchange, Element body) {
        exchange.require(Accounts.Role.VIEWER, "Subscribe");
        long now = clock.millis();
        String id = UUID.randomUUID().toString();
        long termination;
        try {
            SubscribeRequest request = SubscribeRequest.read(body);
            termination =
                    request.termination().map(given -> termination(given, now)).orElse(NEVER);
            deliveries.register(recipient(exchange, id, request));
        } catch (InputException e) {
            throw Fault.of(e, CREATION_FAILED);
        }
        try {
            subscriptions.add(id, exchange.xml(), termination, exchange.account());
        } catch (InputException e) {
            deliveries.forget(id);
            throw Fault.of(e, BAD_CONTENT);
        }
        return exchange.reply("wsn/bw-2/NotificationProducer", "wsnt:SubscribeResponse", out -> {
            Soap.reference(out, "wsnt:SubscriptionReference", exchange.address(id), id);
            writeTermination(out.leaf("wsnt:CurrentTime", IsoTime.format(now)), termination);
        });
    }

    private Recipient recipient(Exchange exchange, String id, SubscribeRequest request) {
        String address;
        try {
            address = poster.allowed(request.address().text()).toString();
        } catch (IllegalArgumentException e) {
            throw request.address().error("consumer-not-allowed", String.valueOf(e.getMessage()));
        }
        String headers =
                request.referenceParameters().stream().map(Soap::asHeader).collect(Collectors.joining());
        return new Recipient(
                id, exchange.account().id(), address, exchange.address(id), exchange.isSoap(), request.raw(), headers);
    }

    private WebReply renew(Exchange exchange, Element body) {
        long now = clock.millis();
        long termination = termination(body.required("TerminationTime"), now);
        subscriptions.manage("renew", exchange.subscriptionId(), termination, exchange.account());
        return exchange.reply(
                MANAGER,
                "wsnt:RenewResponse",
                out -> writeTermination(out, termination).leaf("wsnt:CurrentTime", IsoTime.format(now)));
    }

    private static long termination(Element given, long now) {
        long time = SubscribeRequest.terminationTime(given, now);
        if (time <= now) {
            throw given.error("bad-termination-time", Element.quote(given.text()) + " is not in the future");
        }
        return time;
    }

    private static XmlWriter writeTermination(XmlWriter out, long time) {
        return time == NEVER
                ? out.empty("wsnt:TerminationTime", "xmlns:xsi", Namespace.SCHEMA_INSTANCE.uri(), "xsi:nil", "true")
                : out.leaf("wsnt:TerminationTime", IsoTime.format(time));
    }

    private WebReply manage(Exchange exchange, String action, String portType, String response) {
        subscriptions.manage(action, exchange.subscriptionId(), NEVER, exchange.account());
        return exchange.reply(portType, response, out -> {});
    }

    /** The streams come first, since they can refuse for a while, and the producer will then send all again. */
    private WebReply notify(Exchange exchange, Element body) {
        exchange.require(Accounts.Role.PRODUCER, "Notify");
        AtomicInteger events = new AtomicInteger();
        ObservationReader.read(body, (event, line) -> {
            if (events.incrementAndGet() > MAX_EVENTS) {
                throw body.error("too-large", "a request may have at most " + MAX_EVENTS + " events");
            }
        });
        String key = exchange.request().header("Idempotency-Key").orElse(null);
        if (key != null && key.length() > MAX_KEY) {
            throw new Fault(400, Fault.GENERAL, "an Idempotency-Key may have at most " + MAX_KEY + " characters");
        }
        Document document = new Document("/api/ses", exchange.xml().getBytes(StandardCharsets.UTF_8));
        intake.submit(new Intake.Submission(
                new Intake.Source("ses", exchange.account().name()), key, MessageFormat.CSV, document));
        subscriptions.notify(exchange.xml(), key, exchange.account());
        return new WebReply(202, Map.of(), null);
    }

    /** Any producer may notify, so only a virtual sensor leaves something to keep. */
    private WebReply register(Exchange exchange, Element body) {
        boolean virtual = SensorReader.holdsPatterns(body);
        exchange.require(
                virtual ? Accounts.Role.ADMINISTRATOR : Accounts.Role.PRODUCER,
                virtual ? "a virtual sensor" : "RegisterPublisher");
        String id = virtual ? UUID.randomUUID().toString() : "publisher";
        if (virtual) {
            try {
                subscriptions.add(id, exchange.xml(), NEVER, exchange.account());
            } catch (InputException e) {
                throw Fault.of(e, "wsn-br:PublisherRegistrationRejectedFault");
            }
        }
        return exchange.reply("wsn/brw-2/RegisterPublisher", "wsn-br:RegisterPublisherResponse", out -> {
            Soap.reference(out, "wsn-br:PublisherRegistrationReference", exchange.address(id), id);
            out.open("wsn-br:ConsumerReference")
                    .leaf("wsa:Address", exchange.request().origin() + "/api/ses");
        });
    }

    private WebReply deregister(Exchange exchange) {
        if (!exchange.subscriptionId().equals("publisher")) {
            subscriptions.manage("unsubscribe", exchange.subscriptionId(), NEVER, exchange.account());
        }
        return exchange.reply(
                "wsn/brw-2/PublisherRegistrationManager", "wsn-br:DestroyRegistrationResponse", out -> {});
    }

    private WebReply list(WebRequest request) {
        List<Object> listed = new ArrayList<>();
        for (Saved subscription : subscriptions.list()) {
            if (request.account().may(Accounts.Role.ADMINISTRATOR)
                    || subscription.text("ownerId").equals(request.account().id())) {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                subscription.fields().forEach((name, value) -> fields.put((String) name, value));
                deliveries.find(subscription.text("id")).ifPresent(outbox -> outbox.describe(fields));
                fields.remove("ownerId");
                fields.values().removeIf(Objects::isNull);
                listed.add(fields);
            }
        }
        return WebReply.json(200, listed);
    }
}
