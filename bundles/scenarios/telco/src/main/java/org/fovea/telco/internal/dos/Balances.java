package org.fovea.telco.internal.dos;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What leaves a router must have come in. Where the links do not show that, traffic begins or ends at the router. */
final class Balances {
    private Balances() {}

    /**
     * The risen arcs, and an arc from or to the outside for each router that is out of balance.
     *
     * @param tolerance the share of a router's traffic that may stay unexplained
     */
    static Map<Arc, Rise> close(Survey survey, double tolerance) {
        Map<Arc, Rise> closed = new LinkedHashMap<>(survey.risen());
        for (String router : survey.routers()) {
            Map<String, Rise> in = new TreeMap<>();
            Map<String, Rise> out = new TreeMap<>();
            survey.risen().forEach((arc, rise) -> {
                if (arc.to().equals(router)) {
                    in.merge(arc.from(), rise, Rise::plus);
                }
                if (arc.from().equals(router)) {
                    out.merge(arc.to(), rise, Rise::plus);
                }
            });
            excess(out, in, tolerance)
                    .filter(survey::lasts)
                    .filter(rise ->
                            survey.hearsBorder(router, true) ? survey.isSignificant(rise) : survey.isNotable(rise))
                    .ifPresent(rise -> closed.put(new Arc(Arc.Kind.BALANCE, "", Arc.OUTSIDE, router), rise));
            excess(in, out, tolerance)
                    .filter(survey::lasts)
                    .filter(rise ->
                            survey.hearsBorder(router, false) ? survey.isSignificant(rise) : survey.isNotable(rise))
                    .ifPresent(rise -> closed.put(new Arc(Arc.Kind.BALANCE, "", router, Arc.OUTSIDE), rise));
        }
        return closed;
    }

    /**
     * What one side of a router has beyond the other, both by neighbour. A router does not send traffic back where it
     * came from, so the answers to a flood explain none of it.
     */
    private static Optional<Rise> excess(Map<String, Rise> side, Map<String, Rise> other, double tolerance) {
        Stream<Rise> overall = side.values().stream().reduce(Rise::plus).map(sum -> less(sum, other, null)).stream();
        Stream<Rise> ofOneNeighbour = side.entrySet().stream()
                .filter(entry -> !entry.getKey().equals(Arc.OUTSIDE))
                .map(entry -> less(entry.getValue(), other, entry.getKey()));
        double total = side.values().stream().mapToDouble(Rise::amount).sum();
        return Stream.concat(overall, ofOneNeighbour)
                .max(Comparator.comparingDouble(Rise::amount))
                .filter(rise -> rise.amount() > tolerance * total);
    }

    private static Rise less(Rise rise, Map<String, Rise> others, @Nullable String exempt) {
        return others.entrySet().stream()
                .filter(entry -> !entry.getKey().equals(exempt))
                .map(Map.Entry::getValue)
                .reduce(rise, Rise::minus);
    }
}
