package org.fovea.itests.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;

/**
 * Writes what the routers of a small network report over 15 minutes, every 10 s. A, B and C form a triangle, D and then
 * E hang off B, and C has an idle link to F. A port is named by its router and the one it faces, as in {@code A/B}.
 */
final class RouterLab {
    private static final Map<String, Integer> RATES =
            new TreeMap<>(Map.of("A/B", 5000, "A/C", 1000, "B/C", 1000, "B/D", 3000, "D/E", 3000, "C/F", 0));

    /** What a router makes of a counter: null for no reading. */
    interface Report {
        Long of(int time, IntToLongFunction counter);
    }

    private record Step(int time, String port, int rate) {}

    private final List<Step> steps = new ArrayList<>();
    private final Map<String, Report> reports = new HashMap<>();
    private final StringBuilder states = new StringBuilder("time,device,interface,kind,state\n");

    RouterLab() {
        RATES.forEach((port, rate) -> carries(0, port, rate));
    }

    /** From this second on, the port sends so many packets a second. */
    RouterLab sends(int time, String port, int rate) {
        steps.add(new Step(time, port, rate));
        return this;
    }

    /** The same, in both directions. */
    RouterLab carries(int time, String port, int rate) {
        return sends(time, port, rate).sends(time, farEnd(port), rate);
    }

    /** The traffic between A and B goes by C from this second on. */
    RouterLab reroutes(int time) {
        return carries(time, "A/B", 0).carries(time, "A/C", 6000).carries(time, "B/C", 6000);
    }

    /** Each entry is a second and a state, as in {@code 0 up, 300 down}. */
    RouterLab states(String port, String kind, String entries) {
        for (String entry : entries.split(", ", -1)) {
            states.append(entry.replace(" ", "," + cells(port) + "," + kind + ","))
                    .append('\n');
        }
        return this;
    }

    /** Changes the readings of the counters whose names, such as {@code A/B sent}, start like this. */
    RouterLab misreports(String counters, Report report) {
        reports.put(counters, report);
        return this;
    }

    /** Gives the options for a run. */
    List<Object> write(Path folder) throws IOException {
        StringBuilder links = new StringBuilder("device,interface,peer_device,peer_interface\n");
        StringBuilder counters = new StringBuilder("time,device,interface,packets_sent,packets_received\n");
        for (String link : RATES.keySet()) {
            links.append(cells(link) + "," + cells(farEnd(link)) + "\n");
            for (String port : List.of(link, farEnd(link))) {
                for (int time = port.charAt(0) - 'A'; time < 900; time += 10) {
                    counters.append(String.join(
                                    ",",
                                    String.valueOf(time),
                                    cells(port),
                                    reading(port + " sent", port, time),
                                    reading(port + " received", farEnd(port), time)))
                            .append('\n');
                }
            }
        }
        states("F/C", "interface", "0 up");
        return List.of(
                "--knowledge", Files.writeString(folder.resolve("links.csv"), links),
                "--events", Files.writeString(folder.resolve("counters.csv"), counters),
                "--events", Files.writeString(folder.resolve("states.csv"), states));
    }

    private String reading(String counter, String sender, int time) {
        Report report = reports.entrySet().stream()
                .filter(entry -> counter.startsWith(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse((now, count) -> count.applyAsLong(now));
        return Objects.toString(report.of(time, until -> count(sender, until)), "");
    }

    private long count(String port, int time) {
        long count = 1_000_000;
        int rate = 0;
        for (Step step : steps) {
            if (step.port().equals(port) && step.time() < time) {
                count += (long) (step.rate() - rate) * (time - step.time());
                rate = step.rate();
            }
        }
        return count;
    }

    private static String cells(String port) {
        return port.replace("/", ",to");
    }

    private static String farEnd(String port) {
        return new StringBuilder(port).reverse().toString();
    }
}
