package org.fovea.telco.internal.dos;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.template.ProcessingContext;

/** What a trace asks the knowledge about routers, interfaces and links. */
final class Network {
    private static final String PREFIXES =
            "PREFIX telco: <urn:fovea:telco#> PREFIX fsp: <urn:fovea:model#> PREFIX table: <urn:fovea:table#> ";
    private static final String PEER = "?node telco:hasLink ?link . ?VALUE telco:hasLink ?link FILTER(?VALUE != ?node)";
    private static final String WEIGHT = """
            ?node telco:hasLink ?link . ?link ?property ?VALUE
            FILTER(?property IN (telco:weight, table:weight, table:ospf_weight, table:metric, table:cost))
            """;

    private final ProcessingContext context;
    private final Map<String, List<Arc>> arcs = new HashMap<>();
    private final Map<String, String> queries = new HashMap<>();

    Network(ProcessingContext context) {
        this.context = context;
    }

    /** Those into and out of a router. An interface whose link has no known far end faces the outside. */
    List<Arc> arcsAt(String router) {
        return arcs.computeIfAbsent(router, this::findArcs);
    }

    boolean measures(String point, String measurement) {
        return select("?node fsp:providesMeasurement [ a ?VALUE ]", point).stream()
                .anyMatch(kind -> kind.endsWith(":" + measurement));
    }

    /** The cost of sending over a link. */
    double weight(Arc arc) {
        return context.queryScalar(PREFIXES + WEIGHT, Map.of("node", arc.point())) instanceof Number weight
                ? Math.max(0, weight.doubleValue())
                : 1;
    }

    /** Where no router is marked as an edge router, traffic may enter at any. */
    boolean admits(String router) {
        return isEdge(router) || noneIs("telco:edgeRouter");
    }

    boolean isEdge(String router) {
        return is("telco:edgeRouter", router);
    }

    boolean isMonitored(String router) {
        return is("telco:dosMonitoredRouter", router);
    }

    private List<Arc> findArcs(String router) {
        List<Arc> found = new ArrayList<>();
        for (String port : select("?node telco:hasInterface ?VALUE", router)) {
            String sender = Arc.OUTSIDE;
            for (String peer : select(PEER, port)) {
                for (String neighbour : select("?VALUE telco:hasInterface ?node", peer)) {
                    found.add(new Arc(Arc.Kind.LINK, peer, router, neighbour));
                    sender = neighbour;
                    found.add(new Arc(Arc.Kind.LINK, port, sender, router));
                }
            }
            if (sender.equals(Arc.OUTSIDE)) {
                found.add(new Arc(Arc.Kind.LINK, port, sender, router));
            }
        }
        select("?node telco:hasIngress ?VALUE", router)
                .forEach(point -> found.add(new Arc(Arc.Kind.BORDER, point, Arc.OUTSIDE, router)));
        select("?node telco:hasEgress ?VALUE", router)
                .forEach(point -> found.add(new Arc(Arc.Kind.BORDER, point, router, Arc.OUTSIDE)));
        return found;
    }

    private boolean is(String type, String router) {
        return !select("?node a " + type + " BIND(?node AS ?VALUE)", router).isEmpty();
    }

    private boolean noneIs(String type) {
        return context.queryScalar(PREFIXES + "?VALUE a " + type) == null;
    }

    private List<String> select(String pattern, String node) {
        return context.querySet(queries.computeIfAbsent(pattern, PREFIXES::concat), Map.of("node", node)).stream()
                .map(Object::toString)
                .toList();
    }
}
