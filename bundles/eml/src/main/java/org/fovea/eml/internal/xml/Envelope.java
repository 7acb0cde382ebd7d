package org.fovea.eml.internal.xml;

import java.util.List;

/** A request, bare or in a SOAP 1.2 envelope. */
public record Envelope(boolean soap, List<Element> headers, Element body) {
    private static final String SOAP_1_1 = "http://schemas.xmlsoap.org/soap/envelope/";

    public static Envelope of(Element root) {
        if (root.namespace().equals(SOAP_1_1)) {
            throw root.error("soap-version", "SOAP 1.1 is not supported; use SOAP 1.2, or no envelope");
        }
        if (!root.is(Namespace.SOAP, "Envelope")) {
            return new Envelope(false, List.of(), root);
        }
        root.allow("Header", "Body");
        List<Element> headers = root.optional("Header").map(Element::children).orElse(List.of());
        return new Envelope(true, headers, root.required("Body").onlyChild());
    }
}
