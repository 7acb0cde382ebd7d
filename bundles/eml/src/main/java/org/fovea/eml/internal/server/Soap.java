package org.fovea.eml.internal.server;

import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.XmlWriter;

/** Writes the parts that all messages of WS-Notification share. */
final class Soap {
    static final String TYPE = "application/soap+xml";
    static final String BARE_TYPE = "application/xml";
    static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    /** Clients of other Sensor Event Services look for a subscription's id under this name. */
    private static final String RESOURCE_NAMESPACE = "http://ws.apache.org/muse/addressing";

    private Soap() {}

    /** Opens an envelope and its header. */
    static XmlWriter header(XmlWriter out, String action) {
        return out.open("soap:Envelope", "xmlns:soap", Namespace.SOAP.uri(), "xmlns:wsa", Namespace.ADDRESSING.uri())
                .open("soap:Header")
                .leaf("wsa:Action", action);
    }

    /** Opens an element that declares its prefixes, so that it can stand bare. */
    static XmlWriter open(XmlWriter out, String name) {
        String prefix = name.substring(0, name.indexOf(':'));
        String namespace = switch (prefix) {
            case "wsnt" -> Namespace.NOTIFICATION.uri();
            case "wsn-br" -> Namespace.BROKERED_NOTIFICATION.uri();
            case "wsrf-rl" -> Namespace.RESOURCE_LIFETIME.uri();
            case "wsrf-r" -> "http://docs.oasis-open.org/wsrf/r-2";
            default -> Fault.BASE_FAULTS;
        };
        return out.open(name, "xmlns:" + prefix, namespace, "xmlns:wsa", Namespace.ADDRESSING.uri());
    }

    static void reference(XmlWriter out, String name, String address, String id) {
        out.open(name)
                .leaf("wsa:Address", address)
                .open("wsa:ReferenceParameters")
                .leaf("muse-wsa:ResourceId", id, "xmlns:muse-wsa", RESOURCE_NAMESPACE)
                .close()
                .close();
    }

    /** A reference parameter as the header that it is to become. */
    static String asHeader(Element parameter) {
        String xml = parameter.xml();
        int afterName = 1 + parameter.written().length();
        return parameter.attribute(Namespace.ADDRESSING, "IsReferenceParameter").isPresent()
                ? xml
                : xml.substring(0, afterName) + " xmlns:fovea-wsa=\"" + Namespace.ADDRESSING.uri()
                        + "\" fovea-wsa:IsReferenceParameter=\"true\"" + xml.substring(afterName);
    }
}
