package org.fovea.simulator.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.fovea.simulator.internal.Fault.Shutdown;

/** What routers report of their ports' states: the first, and each change, some seconds late. */
final class PortStates {
    private static final int MOST_LAG = 8000;

    /** The kind is {@code interface} or {@code bfd}. */
    record State(long time, int port, String kind, String state) {}

    private PortStates() {}

    /** In order of time. */
    static List<State> of(Traffic traffic, Timeline timeline, SplittableRandom random) {
        List<State> states = new ArrayList<>();
        Set<Integer> startDown = new HashSet<>();
        for (Fault fault : traffic.faults()) {
            if (fault instanceof Shutdown shutdown) {
                if (shutdown.holdsAt(timeline.start())) {
                    startDown.add(shutdown.cable());
                }
                for (int port : List.of(shutdown.port(), shutdown.port() ^ 1)) {
                    long lag = 1000L + random.nextInt(MOST_LAG);
                    long down = Math.max(timeline.start(), shutdown.start() + lag);
                    states.add(new State(down, port, "bfd", "down"));
                    states.add(
                            new State(down + 500, port, "interface", port == shutdown.port() ? "admin-down" : "down"));
                    if (shutdown.end() < timeline.end()) {
                        bringUp(port, Math.max(down + 1000, shutdown.end() + lag - 6000), states);
                    }
                }
            }
        }
        for (int port = 0; port < traffic.cabling().ports(); port++) {
            if (!startDown.contains(port / 2)) {
                states.add(new State(timeline.start(), port, "interface", "up"));
                states.add(new State(timeline.start(), port, "bfd", "up"));
            }
        }
        states.sort(Comparator.comparingLong(State::time));
        return states;
    }

    /** A port bounces once while its line settles. */
    private static void bringUp(int port, long time, List<State> states) {
        List<String> steps = List.of("down", "up", "down", "up");
        for (int step = 0; step < steps.size(); step++) {
            states.add(new State(time + 1000L * step, port, "interface", steps.get(step)));
        }
        states.add(new State(time + 4000, port, "bfd", "init"));
        states.add(new State(time + 5000, port, "bfd", "up"));
    }
}
