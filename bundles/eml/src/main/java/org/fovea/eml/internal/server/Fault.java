package org.fovea.eml.internal.server;

import java.util.stream.Collectors;
import org.fovea.api.source.InputException;
import org.fovea.eml.internal.value.IsoTime;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.XmlWriter;
import org.jspecify.annotations.Nullable;

/** A request cannot be served. It becomes a fault of WS-BaseFaults, in a SOAP fault if the request had an envelope. */
final class Fault extends RuntimeException {
    static final String BASE_FAULTS = "http://docs.oasis-open.org/wsrf/bf-2";
    static final String GENERAL = "wsrf-bf:BaseFault";

    private static final long serialVersionUID = 1;

    private final int status;
    private final String element;
    private final String soapCode;

    Fault(int status, String element, String reason) {
        this(status, element, status >= 500 ? "Receiver" : "Sender", reason);
    }

    Fault(int status, String element, String soapCode, String reason) {
        super(reason, null, false, false);
        this.status = status;
        this.element = element;
        this.soapCode = soapCode;
    }

    /** The usual fault is that of the operation, for mistakes that have none of their own. */
    static Fault of(InputException mistakes, String usual) {
        String reason = mistakes.diagnostics().stream()
                .map(mistake -> mistake + (mistake.suggestion() == null ? "" : "; " + mistake.suggestion()))
                .collect(Collectors.joining("\n"));
        String code = mistakes.diagnostics().get(0).code();
        if (code.equals("soap-version")) {
            return new Fault(500, GENERAL, "VersionMismatch", reason);
        }
        boolean subscribing = usual.equals(Endpoint.CREATION_FAILED) || usual.equals(Endpoint.BAD_CONTENT);
        String element = switch (code) {
            case "unknown-subscription" -> "wsrf-r:ResourceUnknownFault";
            case "too-many-subscriptions", "not-running" -> subscribing ? Endpoint.CREATION_FAILED : usual;
            case "unknown-filter" -> "wsnt:InvalidFilterFault";
            case "bad-topic" -> "wsnt:InvalidTopicExpressionFault";
            case "unknown-topic-dialect" -> "wsnt:TopicExpressionDialectUnknownFault";
            case "unsupported-policy" -> "wsnt:UnsupportedPolicyRequestFault";
            case "bad-termination-time" ->
                subscribing ? "wsnt:UnacceptableInitialTerminationTimeFault" : "wsnt:UnacceptableTerminationTimeFault";
            default -> usual;
        };
        return new Fault(code.equals("not-running") ? 503 : 400, element, reason);
    }

    int status() {
        return status;
    }

    /** The request's body names the filters that were not understood. */
    void write(XmlWriter out, boolean soap, long now, @Nullable Element body) {
        String reason = String.valueOf(getMessage());
        if (soap) {
            out.open("soap:Fault")
                    .open("soap:Code")
                    .leaf("soap:Value", "soap:" + soapCode)
                    .close();
            out.open("soap:Reason")
                    .leaf("soap:Text", reason, "xml:lang", "en")
                    .close()
                    .open("soap:Detail");
        }
        Soap.open(out, element)
                .leaf("wsrf-bf:Timestamp", IsoTime.format(now), "xmlns:wsrf-bf", BASE_FAULTS)
                .leaf("wsrf-bf:Description", reason, "xmlns:wsrf-bf", BASE_FAULTS);
        if (element.endsWith("TerminationTimeFault")) {
            out.leaf("wsnt:MinimumTime", IsoTime.format(now));
        }
        if (element.equals("wsnt:InvalidFilterFault") && body != null) {
            body.required("Filter").children().stream()
                    .filter(filter -> !filter.in(Namespace.NOTIFICATION)
                            || !filter.name().matches("TopicExpression|MessageContent"))
                    .forEach(filter -> unknown(out, filter));
        }
    }

    private static void unknown(XmlWriter out, Element filter) {
        if (filter.namespace().isEmpty()) {
            out.leaf("wsnt:UnknownFilter", filter.name());
        } else {
            out.leaf("wsnt:UnknownFilter", "filter:" + filter.name(), "xmlns:filter", filter.namespace());
        }
    }
}
