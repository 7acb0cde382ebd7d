package org.fovea.eml.internal.xml;

import java.util.List;

/** The vocabularies that are read, each with the namespaces of its versions. The first is the one that is written. */
public enum Namespace {
    EML("http://www.opengis.net/eml/0.0.1", "http://www.opengis.net/eml/0.0.2", "http://www.opengis.net/eml/0.0"),
    FILTER("http://www.opengis.net/fes/2.0", "http://www.opengis.net/ogc"),
    GML("http://www.opengis.net/gml/3.2", "http://www.opengis.net/gml"),
    SWE("http://www.opengis.net/swe/1.0.1", "http://www.opengis.net/swe/1.0", "http://www.opengis.net/swe/2.0"),
    OM("http://www.opengis.net/om/2.0", "http://www.opengis.net/om/1.0", "http://www.opengis.net/omx/1.0"),
    SOS("http://www.opengis.net/sos/2.0", "http://www.opengis.net/sos/1.0"),
    SENSOR_ML("http://www.opengis.net/sensorML/1.0.1", "http://www.opengis.net/sensorML/1.0"),
    EVENT_MODEL("http://www.opengis.net/em/0.2.0"),
    NOTIFICATION("http://docs.oasis-open.org/wsn/b-2"),
    BROKERED_NOTIFICATION("http://docs.oasis-open.org/wsn/br-2"),
    RESOURCE_LIFETIME("http://docs.oasis-open.org/wsrf/rl-2"),
    PUBLISH_SUBSCRIBE("http://www.opengis.net/pubsub/1.0"),
    ADDRESSING("http://www.w3.org/2005/08/addressing"),
    SOAP("http://www.w3.org/2003/05/soap-envelope"),
    SCHEMA_INSTANCE("http://www.w3.org/2001/XMLSchema-instance"),
    XLINK("http://www.w3.org/1999/xlink");

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot change.
    private final List<String> uris;

    Namespace(String... uris) {
        this.uris = List.of(uris);
    }

    public String uri() {
        return uris.get(0);
    }

    public boolean has(String uri) {
        return uris.contains(uri);
    }
}
