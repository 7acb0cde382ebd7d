package org.fovea.telco.internal.dos;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.model.Area;
import org.fovea.api.template.ProcessingContext;

/** The flows that have begun to reach a router, and where they come from. */
public final class Trail {
    private final Network network;
    private final Survey survey;
    private final String victim;
    private final List<List<Flow>> explanations;
    private final List<Flow> flows;

    private Trail(Network network, Survey survey, String victim, List<List<Flow>> explanations) {
        this.network = network;
        this.survey = survey;
        this.victim = victim;
        this.explanations = explanations;
        this.flows = explanations.get(0);
    }

    /**
     * Follows the risen traffic at a router. There are no flows while nodes are pending, nor if the traffic only passes.
     *
     * @param significance a rise by up to this many standard deviations is noise
     * @param tolerance the share of a router's traffic that may stay unexplained, and the share of the largest flow below
     *     which others are left out
     */
    public static Trail follow(
            ProcessingContext context, Gauge gauge, String victim, double significance, double tolerance) {
        Network network = new Network(context);
        Survey survey = new Survey(network, gauge, victim, significance);
        Trail none = new Trail(network, survey, victim, List.of(List.of()));
        if (!network.isMonitored(victim)
                && Balances.close(survey, tolerance).keySet().stream().noneMatch(Arc::leaves)) {
            return none;
        }
        survey.spread();
        if (!survey.pending().isEmpty()) {
            return none;
        }
        List<List<Flow>> explanations =
                Decomposition.of(Balances.close(survey, tolerance), new Distances(network)).stream()
                        .map(flows -> none.ownOf(flows, tolerance))
                        .toList();
        Trail trail = new Trail(network, survey, victim, explanations);
        return trail.getRise() > significance * trail.leastNoiseAtVictim() && !trail.mayPassUnseen() ? trail : none;
    }

    /** The nodes to add to the focus. The trace is complete once there are none. */
    public Area getPending() {
        return Area.of(survey.pending()).copy();
    }

    /** The sum of the flows, in the unit of the traffic; 0 if there is none. */
    public double getRise() {
        return flows.stream().mapToDouble(flow -> flow.rise().amount()).sum();
    }

    /** The routers at which flows enter the network. */
    public Area getOrigins() {
        return originsOf(flows.stream().filter(this::isTraced));
    }

    /** The routers that send flows of which it is unknown how they came in. */
    public Area getLostAt() {
        return originsOf(flows.stream().filter(flow -> !isTraced(flow)));
    }

    /** The routers that send to the victim in some of the likely explanations, and to others only in the rest. */
    public Area getDoubtful() {
        List<Area> senders =
                explanations.stream().map(some -> originsOf(some.stream())).toList();
        return Area.of(senders.stream()
                        .flatMap(Area::stream)
                        .filter(router -> !senders.stream().allMatch(some -> some.contains(router)))
                        .toList())
                .copy();
    }

    /** The routers from each origin to the victim, largest flow first. */
    public List<List<String>> getPaths() {
        return flows.stream()
                .filter(this::isTraced)
                .map(Flow::routers)
                .distinct()
                .toList();
    }

    /** The interfaces that receive the flows, hop by hop from the victim outwards, and within a hop largest first. */
    public List<String> getInterfaces() {
        Map<Arc, Integer> hops = new LinkedHashMap<>();
        for (Flow flow : flows) {
            for (int index = 0; index < flow.path().size(); index++) {
                hops.merge(flow.path().get(index), flow.path().size() - index, Math::min);
            }
        }
        return hops.entrySet().stream()
                .filter(hop -> hop.getKey().kind() == Arc.Kind.LINK)
                .sorted(Map.Entry.comparingByValue())
                .map(hop -> hop.getKey().point())
                .distinct()
                .toList();
    }

    /** Largest first. */
    private List<Flow> ownOf(List<Flow> all, double leastShare) {
        List<Flow> own = all.stream()
                .filter(flow -> survey.isNew(flow) && isAimedAtVictim(flow))
                .map(flow -> flow.destination().equals(victim) ? flow : flow.upTo(victim))
                .sorted(Comparator.comparingDouble(flow -> -flow.rise().amount()))
                .toList();
        return own.stream()
                .filter(flow ->
                        flow.rise().amount() >= leastShare * own.get(0).rise().amount())
                .toList();
    }

    /** A monitored router also stands for the unwatched ones behind it. */
    private boolean isAimedAtVictim(Flow flow) {
        return flow.destination().equals(victim)
                || (flow.routers().indexOf(victim) > 0
                        && network.isMonitored(victim)
                        && !network.isMonitored(flow.destination())
                        && !mayGoOn(flow));
    }

    /** Whether the flows may all be meant for a router further on, which is watched itself. */
    private boolean mayPassUnseen() {
        boolean watchesAlone =
                survey.routers().stream().filter(network::isMonitored).toList().equals(List.of(victim));
        return !watchesAlone && flows.stream().allMatch(this::mayGoOn);
    }

    /** Whether a flow ends on its route to a router that does not report what it receives, but sends as much on. */
    private boolean mayGoOn(Flow flow) {
        String end = flow.destination();
        return !survey.hearsBorder(end, false)
                && survey.silentAt(end)
                        .filter(arc -> arc.from().equals(end) && !flow.routers().contains(arc.to()))
                        .filter(arc ->
                                survey.sentBy(arc.to(), end) > flow.rise().amount() / 2)
                        .anyMatch(arc -> !new Distances(network).isDetour(flow.onwardOver(arc)));
    }

    private boolean isTraced(Flow flow) {
        String origin = flow.origin();
        if (flow.entry().kind() != Arc.Kind.BALANCE) {
            return true;
        }
        boolean deaf = survey.silentAt(origin)
                .anyMatch(arc -> arc.to().equals(origin) && !flow.routers().contains(arc.from()));
        return !survey.hearsBorder(origin, true) && (network.isEdge(origin) || (network.admits(origin) && !deaf));
    }

    private double leastNoiseAtVictim() {
        return survey.risen().entrySet().stream()
                .filter(arc ->
                        arc.getKey().to().equals(victim) || arc.getKey().from().equals(victim))
                .filter(arc -> flows.stream().anyMatch(flow -> flow.path().contains(arc.getKey())))
                .mapToDouble(arc -> arc.getValue().noise())
                .min()
                .orElse(0);
    }

    private static Area originsOf(Stream<Flow> flows) {
        return Area.of(flows.map(Flow::origin).toList()).copy();
    }
}
