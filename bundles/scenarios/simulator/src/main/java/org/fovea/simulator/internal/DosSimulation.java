package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.model.Times;

/** Steady traffic on every link, and floods along shortest paths. */
final class DosSimulation implements Simulation {
    private static final double USUAL_PACKETS = 200;
    private static final double USUAL_BYTES = 1400;
    private static final double FLOOD_BYTES = 60;

    /** In an uneven network, an interface has up to this many times as much traffic, or as little. */
    private static final double TRAFFIC_RANGE = 5;

    private static final double LEAST_UNEVEN_BYTES = 600;

    /** An interface that reports, {@code lag} milliseconds after each step. */
    private record Port(String name, long lag, double scale, double bytes) {}

    private final Network network;
    private final Timeline timeline;
    private final AttackPlan plan;
    private final DosConditions conditions;
    private final long seed;
    private final List<Attack> attacks;
    private final Set<Integer> silent;
    private final List<Port> ports = new ArrayList<>();

    DosSimulation(
            Network network,
            Timeline timeline,
            AttackPlan plan,
            DosConditions conditions,
            long seed,
            SplittableRandom random) {
        this.network = network;
        this.timeline = timeline;
        this.plan = plan;
        this.conditions = conditions;
        this.seed = seed;
        attacks = plan.against(network, timeline, random);
        silent = conditions.silentRouters(attacks, plan.edgeRouters(network), random);
        IntStream.range(0, network.size())
                .filter(router -> !silent.contains(router))
                .forEach(router -> addPorts(router, random));
    }

    @Override
    public String summary() {
        return "Simulated " + Readings.count(attacks.size(), "attack") + " on "
                + Readings.count(network.size(), "router") + ": "
                + Readings.count(2 * timeline.steps() * ports.size(), "reading");
    }

    @Override
    public void writeKnowledge(Writer turtle) throws IOException {
        turtle.write("""
                @prefix fsp: <urn:fovea:model#> .
                @prefix geo: <http://www.w3.org/2003/01/geo/wgs84_pos#> .
                @prefix net: <urn:example:network#> .
                @prefix telco: <urn:fovea:telco#> .
                """);
        Set<Integer> edges = plan.edgeRouters(network);
        Set<Integer> victims = attacks.stream().map(Attack::victim).collect(Collectors.toSet());
        for (int router = 0; router < network.size(); router++) {
            String name = network.routerName(router);
            String marks = (edges.contains(router) ? ", telco:edgeRouter" : "")
                    + (victims.contains(router) ? ", telco:dosMonitoredRouter" : "");
            String place = network.position(router)
                    .map(at -> " ; geo:lat " + Check.plain(at.lat()) + " ; geo:long " + Check.plain(at.lon()))
                    .orElse("");
            turtle.write("\n" + name + " a telco:router" + (conditions.unmarked ? "" : marks) + place + " .\n");
            for (int neighbour : network.neighbours(router)) {
                String port = network.interfaceName(router, neighbour);
                turtle.write(name + " telco:hasInterface " + port + " .\n"
                        + port + " a telco:interface ; telco:hasLink " + network.linkName(router, neighbour) + " ;\n"
                        + "  fsp:providesMeasurement [ a telco:trafficIn ], [ a telco:packageSizeAvgIn ] .\n");
                if (plan.routesByLength() && router < neighbour) {
                    turtle.write(network.linkName(router, neighbour) + " telco:weight "
                            + Check.plain(network.length(router, neighbour)) + " .\n");
                }
            }
        }
    }

    @Override
    public void play(Writer events, Truth truth) throws IOException {
        truth.header("dos", seed, timeline);
        for (int number = 0; number < attacks.size(); number++) {
            tell(truth, number, attacks.get(number));
        }
        SplittableRandom random = new SplittableRandom(seed);
        SplittableRandom wobbles = new SplittableRandom(~seed);
        events.write("time,node,measurement,value\n");
        Map<String, Double> next = floodsAt(timeline.start(), wobbles);
        for (long step = 0; step < timeline.steps(); step++) {
            Map<String, Double> floods = next;
            next = floodsAt(timeline.time(step + 1), wobbles);
            StringBuilder rows = new StringBuilder();
            for (Port port : ports) {
                // A late reading has counted part of the next step's packets.
                double late = (double) port.lag() / timeline.interval();
                double flood = Math.rint((1 - late) * floods.getOrDefault(port.name(), 0.0)
                        + late * next.getOrDefault(port.name(), 0.0));
                double usual =
                        Math.ceil(port.scale() * Math.rint(USUAL_PACKETS + Readings.noise(random, conditions.noise)));
                double bytes = usual * (port.bytes() + Readings.noise(random, conditions.noise)) + flood * FLOOD_BYTES;
                String stream = Times.format(timeline.time(step) + port.lag()) + "," + port.name();
                Readings.append(rows.append(stream).append(",trafficIn,"), usual + flood)
                        .append('\n');
                Readings.append(rows.append(stream).append(",packageSizeAvgIn,"), bytes / (usual + flood))
                        .append('\n');
            }
            events.append(rows);
        }
    }

    private void addPorts(int router, SplittableRandom random) {
        long lag = conditions.uneven ? random.nextLong(timeline.interval()) : 0;
        for (int neighbour : network.neighbours(router)) {
            String name = network.interfaceName(router, neighbour);
            ports.add(
                    conditions.uneven
                            ? new Port(
                                    name,
                                    lag,
                                    StrictMath.pow(TRAFFIC_RANGE, Readings.noise(random, 1)),
                                    random.nextDouble(LEAST_UNEVEN_BYTES, USUAL_BYTES))
                            : new Port(name, lag, 1, USUAL_BYTES));
        }
    }

    /** The floods' packets in one step, by the interface that receives them. */
    private Map<String, Double> floodsAt(long now, SplittableRandom wobbles) {
        Map<String, Double> floods = new HashMap<>();
        for (Attack attack : attacks) {
            for (Attack.Branch branch : attack.branches()) {
                if (branch.start() <= now && now < attack.end()) {
                    double packets = branch.rate() * (1 + Readings.noise(wobbles, conditions.wobble));
                    branch.interfaces(network).forEach(port -> floods.merge(port, packets, Double::sum));
                }
            }
        }
        return floods;
    }

    private void tell(Truth truth, int number, Attack attack) throws IOException {
        List<List<String>> paths = attack.branches().stream()
                .filter(branch -> branch.lostAt(silent).isEmpty())
                .map(branch -> branch.path().stream().map(network::routerName).toList())
                .toList();
        List<String> lostAt = attack.branches().stream()
                .flatMap(branch -> branch.lostAt(silent).stream())
                .distinct()
                .map(network::routerName)
                .toList();
        Truth.Line line = truth.line("attack")
                .withTime("time", attack.start())
                .withTime("end", attack.end())
                .with("attack", number + 1)
                .with("victim", network.routerName(attack.victim()))
                .with("origins", paths.stream().map(path -> path.get(0)).toList())
                .with("paths", paths)
                .with(
                        "interfaces",
                        attack.branches().stream()
                                .flatMap(branch -> branch.interfaces(network).stream())
                                .distinct()
                                .toList())
                .with("rate", plan.rate());
        (lostAt.isEmpty() ? line : line.with("lostAt", lostAt)).write();
    }
}
