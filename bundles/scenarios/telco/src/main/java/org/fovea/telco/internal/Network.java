package org.fovea.telco.internal;

import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.template.ProcessingContext;

/** What a trace asks the knowledge about routers, interfaces and links. */
final class Network {
    private static final String PREFIXES = "PREFIX telco: <urn:fovea:telco#> PREFIX fsp: <urn:fovea:model#> ";

    private final ProcessingContext context;

    Network(ProcessingContext context) {
        this.context = context;
    }

    /** The interfaces at the other end of an interface's link. */
    Area peersOf(String port) {
        return select("?node telco:hasLink ?link . ?VALUE telco:hasLink ?link FILTER(?VALUE != ?node)", port);
    }

    /** The routers that have an interface, or any in a collection. */
    Area routersOf(Object ports) {
        return select("?VALUE telco:hasInterface ?node", ports);
    }

    Area measuredInterfacesOf(String router) {
        return select("""
                ?node telco:hasInterface ?VALUE .
                ?VALUE fsp:providesMeasurement [ a telco:trafficIn ], [ a telco:packageSizeAvgIn ]
                """, router);
    }

    /** Where no router is marked as an edge router, traffic may enter at any. */
    boolean isEdge(String router) {
        return !select(
                        "{ ?node a telco:edgeRouter } UNION { FILTER NOT EXISTS { ?any a telco:edgeRouter } }"
                                + " BIND(?node AS ?VALUE)",
                        router)
                .isEmpty();
    }

    private Area select(String pattern, Object node) {
        return Area.from(context.querySet(PREFIXES + pattern, Map.of("node", node)));
    }
}
