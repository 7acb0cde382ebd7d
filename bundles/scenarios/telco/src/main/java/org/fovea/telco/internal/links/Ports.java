package org.fovea.telco.internal.links;

import java.util.Collection;
import java.util.Map;
import java.util.regex.Pattern;
import org.fovea.api.model.Area;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.template.ProcessingContext;

/** What the knowledge and the routers say of ports. */
public final class Ports {
    private static final String PREFIXES = "PREFIX telco: <urn:fovea:telco#> PREFIX fsp: <urn:fovea:model#> ";
    private static final Pattern UP = Pattern.compile("(?i)(.*state[-_ ])?up|true|1");

    private Ports() {}

    /** Whether a state is {@code up}, {@code im-state-up}, {@code true} or 1. All others count as down. */
    public static boolean isUp(MeasurementEvent state) {
        String text = state.getText();
        return text == null ? state.getValue() == 1 : UP.matcher(text).matches();
    }

    /** The ports and the other ends of their links. Two links that share a port are one, listed under two names. */
    public static Area withFarEnds(ProcessingContext context, Collection<?> ports) {
        Area ends = Area.from(ports).copy();
        boolean grew = true;
        while (grew) {
            grew = ends.addAll(select(context, "?node telco:hasLink ?link . ?VALUE telco:hasLink ?link", ends));
        }
        return ends;
    }

    /** Both ends of every link that shares a router with the link of one of these ports. */
    public static Area around(ProcessingContext context, Collection<?> ports) {
        Area ends = withFarEnds(context, ports);
        ends.addAll(select(context, "?router telco:hasInterface ?node, ?VALUE", ends));
        return withFarEnds(context, ends);
    }

    /** The longest usual time between two readings of a counter, among these focus nodes; 0 if none has any. */
    public static double period(ProcessingContext context, Collection<?> ports) {
        return Area.from(ports).stream()
                .flatMap(port -> Counter.of(context, port).values().stream())
                .mapToDouble(Counter::period)
                .max()
                .orElse(0);
    }

    /** A port that no router has stands for its own. */
    static String routerOf(ProcessingContext context, String port) {
        return select(context, "?VALUE telco:hasInterface ?node", port).stream()
                .findFirst()
                .orElse(port);
    }

    static Area of(ProcessingContext context, String router) {
        return select(context, "?node telco:hasInterface ?VALUE", router);
    }

    static boolean provides(ProcessingContext context, String port, String measurement) {
        return select(context, "?node fsp:providesMeasurement [ a ?kind ] BIND(STR(?kind) AS ?VALUE)", port)
                .contains("urn:fovea:telco#" + measurement);
    }

    private static Area select(ProcessingContext context, String pattern, Object node) {
        return Area.from(context.querySet(PREFIXES + pattern, Map.of("node", node)));
    }
}
