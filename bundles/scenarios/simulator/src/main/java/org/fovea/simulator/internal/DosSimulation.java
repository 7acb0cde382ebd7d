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
import org.fovea.api.model.Times;

/** Steady traffic on every link, and floods along shortest paths. */
final class DosSimulation implements Simulation {
    private static final double USUAL_PACKETS = 200;
    private static final double USUAL_BYTES = 1400;
    private static final double FLOOD_BYTES = 60;

    private final Network network;
    private final Timeline timeline;
    private final List<Attack> attacks;
    private final double noise;
    private final long seed;
    private final List<String> interfaces = new ArrayList<>();

    DosSimulation(Network network, Timeline timeline, List<Attack> attacks, double noise, long seed) {
        this.network = network;
        this.timeline = timeline;
        this.attacks = attacks;
        this.noise = noise;
        this.seed = seed;
        for (int router = 0; router < network.size(); router++) {
            for (int neighbour : network.neighbours(router)) {
                interfaces.add(network.interfaceName(router, neighbour));
            }
        }
    }

    @Override
    public String summary() {
        return "Simulated " + Readings.count(attacks.size(), "attack") + " on "
                + Readings.count(network.size(), "router") + ": "
                + Readings.count(2 * timeline.steps() * interfaces.size(), "reading");
    }

    @Override
    public void writeKnowledge(Writer turtle) throws IOException {
        turtle.write("""
                @prefix fsp: <urn:fovea:model#> .
                @prefix net: <urn:example:network#> .
                @prefix telco: <urn:fovea:telco#> .
                """);
        Set<Integer> edges = network.edgeRouters(
                attacks.isEmpty() ? 1 : attacks.get(0).paths().size());
        Set<Integer> victims = attacks.stream().map(Attack::victim).collect(Collectors.toSet());
        for (int router = 0; router < network.size(); router++) {
            String name = network.routerName(router);
            turtle.write("\n" + name + " a telco:router" + (edges.contains(router) ? ", telco:edgeRouter" : "")
                    + (victims.contains(router) ? ", telco:dosMonitoredRouter" : "") + " .\n");
            for (int neighbour : network.neighbours(router)) {
                String port = network.interfaceName(router, neighbour);
                turtle.write(name + " telco:hasInterface " + port + " .\n"
                        + port + " a telco:interface ; telco:hasLink " + network.linkName(router, neighbour) + " ;\n"
                        + "  fsp:providesMeasurement [ a telco:trafficIn ], [ a telco:packageSizeAvgIn ] .\n");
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
        events.write("time,node,measurement,value\n");
        for (long step = 0; step < timeline.steps(); step++) {
            long now = timeline.time(step);
            Map<String, Long> floods = new HashMap<>();
            attacks.stream()
                    .filter(attack -> attack.start() <= now && now < attack.end())
                    .forEach(attack ->
                            attack.load(network).forEach((port, load) -> floods.merge(port, load, Long::sum)));
            String time = Times.format(now);
            StringBuilder rows = new StringBuilder();
            for (String port : interfaces) {
                double usual = Math.rint(USUAL_PACKETS + Readings.noise(random, noise));
                double flood = floods.getOrDefault(port, 0L).doubleValue();
                double bytes = usual * (USUAL_BYTES + Readings.noise(random, noise)) + flood * FLOOD_BYTES;
                rows.append(time).append(',').append(port).append(",trafficIn,");
                Readings.append(rows, usual + flood).append('\n');
                rows.append(time).append(',').append(port).append(",packageSizeAvgIn,");
                Readings.append(rows, bytes / (usual + flood)).append('\n');
            }
            events.append(rows);
        }
    }

    private void tell(Truth truth, int number, Attack attack) throws IOException {
        List<List<String>> paths = attack.paths().stream()
                .map(path -> path.stream().map(network::routerName).toList())
                .toList();
        truth.line("attack")
                .withTime("time", attack.start())
                .withTime("end", attack.end())
                .with("attack", number + 1)
                .with("victim", network.routerName(attack.victim()))
                .with("origins", paths.stream().map(path -> path.get(0)).toList())
                .with("paths", paths)
                .with("interfaces", attack.load(network).keySet())
                .with("rate", attack.rate())
                .write();
    }
}
