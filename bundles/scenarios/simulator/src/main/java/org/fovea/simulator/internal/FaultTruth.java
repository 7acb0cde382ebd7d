package org.fovea.simulator.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.simulator.internal.Fault.Flow;
import org.fovea.simulator.internal.Fault.Shutdown;

/** Tells each fault, and the alarms that are due to it. */
final class FaultTruth {
    /** A change by more than this share is an alarm, unless it is below {@link #LEAST_CHANGE} packets per second. */
    private static final double ALARM = 0.15;

    private static final double LEAST_CHANGE = 10;

    /** A fault that alone would bring about this share of a change has a part in it. */
    private static final double PART = 0.25;

    private FaultTruth() {}

    /** Without states, nothing tells which end of a link was shut. */
    static void write(Traffic traffic, Timeline timeline, boolean states, Truth truth) throws IOException {
        Map<Long, List<Fault>> byStart = traffic.faults().stream()
                .filter(fault -> fault.start() >= timeline.start())
                .collect(Collectors.groupingBy(Fault::start, TreeMap::new, Collectors.toList()));
        for (Map.Entry<Long, List<Fault>> moment : byStart.entrySet()) {
            List<Fault> earlier = traffic.faultsAt(moment.getKey() - 1);
            double[] before = traffic.loads(earlier);
            double[] after = traffic.loads(with(earlier, moment.getValue()));
            List<double[]> alone = moment.getValue().stream()
                    .map(fault -> traffic.loads(with(earlier, List.of(fault))))
                    .toList();
            for (int i = 0; i < alone.size(); i++) {
                Fault fault = moment.getValue().get(i);
                Truth.Line line = describe(fault, traffic.cabling(), states, truth);
                if (fault.end() < timeline.end()) {
                    line.withTime("end", fault.end());
                }
                List<String> alarms = new ArrayList<>();
                List<String> affected = new ArrayList<>();
                for (int port = 0; port < before.length; port++) {
                    double change = after[port] - before[port];
                    double[] parts = parts(alone, port, before[port], change);
                    int owner = ownerOf(moment.getValue(), port, parts);
                    List<String> counters = List.of(
                            traffic.cabling().portName(port) + " sent",
                            traffic.cabling().portName(port ^ 1) + " received");
                    if (owner == i && Math.abs(change) > Math.max(LEAST_CHANGE, ALARM * before[port])) {
                        alarms.addAll(counters);
                    } else if (Math.abs(change) > LEAST_CHANGE && parts[i] >= PART) {
                        affected.addAll(counters);
                    }
                }
                line.with("alarms", alarms).with("alsoAffected", affected).write();
            }
        }
    }

    private static double[] parts(List<double[]> alone, int port, double before, double change) {
        return alone.stream()
                .mapToDouble(loads -> (loads[port] - before) / change)
                .toArray();
    }

    /** The fault that shut the port, or else the one with the largest part. */
    private static int ownerOf(List<Fault> faults, int port, double[] parts) {
        int owner = 0;
        for (int i = 0; i < parts.length; i++) {
            if (faults.get(i) instanceof Shutdown shutdown && shutdown.cable() == port / 2) {
                return i;
            }
            owner = parts[i] > parts[owner] ? i : owner;
        }
        return owner;
    }

    private static Truth.Line describe(Fault fault, Cabling cabling, boolean states, Truth truth) {
        if (fault instanceof Flow flow) {
            return truth.line(flow.drop() ? "drop" : "surge")
                    .withTime("time", flow.start())
                    .with("source", cabling.network().routerName(flow.source()))
                    .with("target", cabling.network().routerName(flow.target()))
                    .with("rate", Math.round(flow.rate()));
        }
        int port = ((Shutdown) fault).port();
        Truth.Line line = truth.line("link-failure")
                .withTime("time", fault.start())
                .with("link", cabling.linkName(port / 2))
                .with("ports", List.of(cabling.portName(port), cabling.portName(port ^ 1)));
        return states ? line.with("rootCause", cabling.portName(port)) : line;
    }

    private static List<Fault> with(List<Fault> faults, List<Fault> more) {
        return Stream.concat(faults.stream(), more.stream()).toList();
    }
}
