package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.model.Times;
import org.fovea.simulator.internal.Fault.Shutdown;
import org.fovea.simulator.internal.PortStates.State;

/** Routers that report cumulative counters, each at its own moment, while links fail. */
final class LinkFailureSimulation implements Simulation {
    /**
     * How well the routers report.
     *
     * @param noise the standard deviation of a rate, as a share of it
     * @param zero the share of a router's reports whose counters read zero or have not moved
     * @param missing the share that is lost
     */
    record Telemetry(double noise, double zero, double missing, boolean states) {}

    private record Rows(long time, String text) {}

    private final Traffic traffic;
    private final Cabling cabling;
    private final Timeline timeline;
    private final Telemetry telemetry;
    private final long seed;
    private final NavigableMap<Long, double[]> loadsFrom = new TreeMap<>();

    LinkFailureSimulation(Traffic traffic, Timeline timeline, Telemetry telemetry, long seed) {
        this.traffic = traffic;
        this.cabling = traffic.cabling();
        this.timeline = timeline;
        this.telemetry = telemetry;
        this.seed = seed;
        Stream.concat(
                        Stream.of(Long.MIN_VALUE),
                        traffic.faults().stream().flatMap(fault -> Stream.of(fault.start(), fault.end())))
                .filter(time -> time < timeline.end())
                .distinct()
                .forEach(time -> loadsFrom.put(time, traffic.loads(traffic.faultsAt(time))));
    }

    @Override
    public String summary() {
        long failures = traffic.faults().stream()
                .filter(fault -> fault instanceof Shutdown && fault.start() >= timeline.start())
                .count();
        return "Simulated " + Readings.count(failures, "failure") + " among " + Readings.count(cabling.cables(), "link")
                + " of " + Readings.count(cabling.network().size(), "router");
    }

    @Override
    public void writeKnowledge(Writer turtle) throws IOException {
        turtle.write("""
                @prefix fsp: <urn:fovea:model#> .
                @prefix geo: <http://www.w3.org/2003/01/geo/wgs84_pos#> .
                @prefix net: <urn:example:network#> .
                @prefix telco: <urn:fovea:telco#> .
                """);
        for (int router = 0; router < cabling.network().size(); router++) {
            String name = cabling.network().routerName(router);
            String place = cabling.network()
                    .position(router)
                    .map(at -> " ; geo:lat " + Check.plain(at.lat()) + " ; geo:long " + Check.plain(at.lon()))
                    .orElse("");
            turtle.write("\n" + name + " a telco:router" + place + " .\n");
            for (int port : cabling.portsOf(router)) {
                turtle.write(name + " telco:hasInterface " + cabling.portName(port) + " .\n" + cabling.portName(port)
                        + " a telco:interface ; telco:hasLink " + cabling.linkName(port / 2) + " ;\n"
                        + "  fsp:providesMeasurement [ a telco:packets_sent ], [ a telco:packets_received ],"
                        + " [ a telco:interface ], [ a telco:bfd ] .\n");
            }
        }
    }

    @Override
    public void play(Writer events, Truth truth) throws IOException {
        truth.header("link-failure", seed, timeline);
        FaultTruth.write(traffic, timeline, telemetry.states(), truth);
        SplittableRandom random = new SplittableRandom(seed);
        Queue<State> states =
                new ArrayDeque<>(telemetry.states() ? PortStates.of(traffic, timeline, random.split()) : List.of());
        List<Router> routers = IntStream.range(0, cabling.network().size())
                .mapToObj(router -> new Router(cabling.portsOf(router), random.split()))
                .toList();
        events.write("time,node,packets_sent,packets_received,interface,bfd\n");
        for (long step = 0; step < timeline.steps(); step++) {
            List<Rows> rows = new ArrayList<>();
            for (Router router : routers) {
                rows.add(router.report(timeline.time(step)));
            }
            while (!states.isEmpty() && states.element().time() < timeline.time(step + 1)) {
                State state = states.remove();
                String cells = state.kind().equals("bfd") ? ",,," + state.state() : ",," + state.state() + ",";
                rows.add(new Rows(state.time(), row(state.time(), state.port(), cells)));
            }
            rows.sort(Comparator.comparingLong(Rows::time));
            for (Rows each : rows) {
                events.write(each.text());
            }
        }
    }

    private String row(long time, int port, String cells) {
        return Times.format(time) + "," + cabling.portName(port) + "," + cells + "\n";
    }

    /** The packets that a port sends in the interval that ends at this time. */
    private double packets(int port, long end) {
        double packets = 0;
        long until = end;
        for (Map.Entry<Long, double[]> loads :
                loadsFrom.headMap(end, false).descendingMap().entrySet()) {
            long from = Math.max(loads.getKey(), end - timeline.interval());
            packets += loads.getValue()[port] * (until - from) / 1000;
            until = from;
        }
        return packets;
    }

    private final class Router {
        private final List<Integer> ports;
        private final SplittableRandom random;
        private final long phase;
        private final double[] sent;
        private final double[] received;
        private boolean wasWrong = true;

        Router(List<Integer> ports, SplittableRandom random) {
            this.ports = ports;
            this.random = random;
            this.phase = random.nextLong(timeline.interval());
            this.sent = random.doubles(ports.size(), 1e6, 1e9).toArray();
            this.received = random.doubles(ports.size(), 1e6, 1e9).toArray();
        }

        Rows report(long step) {
            long time = step + phase;
            boolean wrong = !wasWrong && random.nextDouble() < telemetry.zero();
            boolean blank = wrong && random.nextBoolean();
            wasWrong = wrong;
            StringBuilder rows = new StringBuilder();
            for (int i = 0; i < ports.size(); i++) {
                String former = counters(i);
                sent[i] += noisy(packets(ports.get(i), time));
                received[i] += noisy(packets(ports.get(i) ^ 1, time));
                rows.append(row(time, ports.get(i), blank ? "0,0,," : wrong ? former : counters(i)));
            }
            return new Rows(time, random.nextDouble() < telemetry.missing() ? "" : rows.toString());
        }

        private String counters(int i) {
            return (long) sent[i] + "," + (long) received[i] + ",,";
        }

        private double noisy(double packets) {
            return packets * Math.max(0, 1 + telemetry.noise() * Traffic.gaussian(random));
        }
    }
}
