package org.fovea.eml.internal.server;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRequest;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourceFile;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Envelope;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.XmlReader;
import org.fovea.eml.internal.xml.XmlWriter;
import org.jspecify.annotations.Nullable;

/** One request, and its answer in the same form: with a SOAP envelope, or bare. */
final class Exchange {
    private static final int MAX_NOTIFY_BYTES = 8 << 20;
    private static final int MAX_OTHER_BYTES = 1 << 20;
    private static final String FAULT = "http://docs.oasis-open.org/wsn/fault";

    private final WebRequest request;
    private final @Nullable String pathId;
    private boolean soap;
    private String xml = "";
    private @Nullable Envelope envelope;

    /** The id is the subscription's, if the request went to its own address. */
    Exchange(WebRequest request, @Nullable String pathId) {
        this.request = request;
        this.pathId = pathId;
        soap = request.mediaType().equals(Soap.TYPE);
    }

    /** Reads the request, and gives what its envelope holds. */
    Element read() {
        byte[] body = request.body(account().may(Accounts.Role.PRODUCER) ? MAX_NOTIFY_BYTES : MAX_OTHER_BYTES);
        SourceFile file = XmlReader.decode(new Document("request", body));
        xml = file.text();
        Element root = XmlReader.read(file);
        soap = root.name().equals("Envelope");
        Envelope opened = Envelope.of(root);
        envelope = opened;
        for (Element header : opened.headers()) {
            boolean known = header.in(Namespace.ADDRESSING) || header.name().equals("ResourceId");
            if (!known
                    && header.attribute(Namespace.SOAP, "mustUnderstand")
                            .orElse("")
                            .matches("true|1")) {
                throw new Fault(
                        500, Fault.GENERAL, "MustUnderstand", "the header " + header.written() + " is not supported");
            }
        }
        return opened.body();
    }

    WebRequest request() {
        return request;
    }

    Account account() {
        return request.account();
    }

    boolean isSoap() {
        return soap;
    }

    String xml() {
        return xml;
    }

    void require(Accounts.Role role, String what) {
        if (!account().may(role)) {
            throw new Fault(
                    403, Fault.GENERAL, what + " needs the role " + role.name().toLowerCase(Locale.ROOT));
        }
    }

    String address(String id) {
        return request.origin() + Endpoint.SUBSCRIPTIONS + "/" + id;
    }

    /** From the path, a {@code ResourceId}, or an address in the message. */
    String subscriptionId() {
        Envelope opened = Objects.requireNonNull(envelope);
        List<Element> places = Stream.concat(opened.headers().stream(), Stream.of(opened.body()))
                .flatMap(part -> part.findAll(place -> place.name().matches("ResourceId|To|Address")).stream())
                .toList();
        return Optional.ofNullable(pathId)
                .or(() -> places.stream()
                        .filter(place -> place.name().equals("ResourceId"))
                        .map(Element::text)
                        .findFirst())
                .or(() -> places.stream()
                        .map(Element::text)
                        .filter(address -> address.contains(Endpoint.SUBSCRIPTIONS + "/"))
                        .map(address -> address.substring(address.lastIndexOf('/') + 1))
                        .findFirst())
                .orElseThrow(() -> opened.body()
                        .error(
                                "unknown-subscription",
                                "no subscription is named; post to the address that Subscribe gave"));
    }

    /** The port type is that of the operation, such as {@code wsn/bw-2/SubscriptionManager}. */
    WebReply reply(String portType, String element, Consumer<XmlWriter> content) {
        XmlWriter out =
                open("http://docs.oasis-open.org/" + portType + "/" + element.substring(element.indexOf(':') + 1));
        content.accept(Soap.open(out, element));
        return finish(200, out);
    }

    WebReply reply(Fault fault, long now) {
        XmlWriter out = open(FAULT);
        fault.write(out, soap, now, envelope == null ? null : envelope.body());
        return finish(fault.status(), out);
    }

    private XmlWriter open(String action) {
        XmlWriter out = new XmlWriter();
        if (soap) {
            Soap.header(out, action);
            (envelope == null ? Stream.<Element>empty() : envelope.headers().stream())
                    .filter(header -> header.is(Namespace.ADDRESSING, "MessageID"))
                    .limit(1)
                    .forEach(id -> out.leaf("wsa:RelatesTo", id.text()));
            out.close().open("soap:Body");
        }
        return out;
    }

    private WebReply finish(int status, XmlWriter out) {
        return WebReply.text(status, soap ? Soap.TYPE : Soap.BARE_TYPE, Soap.DECLARATION + out.finish());
    }
}
