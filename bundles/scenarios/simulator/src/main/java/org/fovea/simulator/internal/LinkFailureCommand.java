package org.fovea.simulator.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.fovea.simulator.internal.Cabling.Metric;
import org.fovea.simulator.internal.FaultPlan.Unrelated;
import org.fovea.simulator.internal.LinkFailureSimulation.Telemetry;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fovea simulate link-failure}. */
@Command(
        name = "link-failure",
        description = "Links that fail in a network of routers, and their traffic taking other ways.",
        showDefaultValues = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class LinkFailureCommand implements Callable<Integer> {
    private static final int MOST_ROUTERS = 2000;

    @Mixin
    private CommonOptions common;

    @Mixin
    private NetworkOptions routers;

    @Option(names = "--duration", paramLabel = "TIME", defaultValue = "20m", description = "How long to simulate.")
    private String duration;

    @Option(names = "--interval", paramLabel = "TIME", defaultValue = "10s", description = "Between readings.")
    private String interval;

    @Option(
            names = "--failures",
            paramLabel = "N",
            defaultValue = "1",
            description = "How many. They start evenly spaced.")
    private int failures;

    @Option(
            names = "--unrelated",
            paramLabel = "KIND",
            defaultValue = "none",
            description = "A second fault at the moment of each failure: none, link, surge or drop.")
    private String unrelated;

    @Option(
            names = "--repair-after",
            paramLabel = "TIME",
            description = "How long each fault lasts. Default: for ever.")
    private @Nullable String repairAfter;

    @Option(names = "--parallel-links", paramLabel = "N", defaultValue = "0", description = "Links laid beside others.")
    private int parallelLinks;

    @Option(
            names = "--down-ports",
            paramLabel = "N",
            defaultValue = "2",
            description = "Spare links that start out down. Every second one is brought up.")
    private int downPorts;

    @Option(
            names = "--routing",
            paramLabel = "KIND",
            defaultValue = "hops",
            description = "What makes a way short: hops, length (the map's length_km) or random (costs from 1 to 10).")
    private String routing;

    @Option(
            names = "--noise",
            paramLabel = "SHARE",
            defaultValue = "0.03",
            description = "The standard deviation of a rate, as a share of it.")
    private double noise;

    @Option(
            names = "--zero-readings",
            paramLabel = "SHARE",
            defaultValue = "0.01",
            description = "How often a router's counters read zero, or do not move, for one reading.")
    private double zeroReadings;

    @Option(
            names = "--missing-readings",
            paramLabel = "SHARE",
            defaultValue = "0.01",
            description = "How often a router's reading is lost.")
    private double missingReadings;

    @Option(names = "--no-states", description = "Routers report only their counters.")
    private boolean noStates;

    @Override
    public Integer call() {
        Check.between("--failures", failures, 0, 100);
        Check.between("--parallel-links", parallelLinks, 0, 1000);
        Check.between("--down-ports", downPorts, 0, 100);
        Check.between("--noise", noise, 0, 0.5);
        Check.between("--zero-readings", zeroReadings, 0, 0.5);
        Check.between("--missing-readings", missingReadings, 0, 0.5);
        Timeline timeline = Timeline.of(duration, interval);
        long outage = repairAfter == null ? 0 : Check.duration("--repair-after", repairAfter);
        FaultPlan plan = new FaultPlan(
                failures, choice("--unrelated", unrelated, Unrelated.values()), outage, parallelLinks, downPorts);
        SplittableRandom random = new SplittableRandom(common.seed());
        Cabling cabling =
                new Cabling(network(random.split()), choice("--routing", routing, Metric.values()), random.split());
        Telemetry telemetry = new Telemetry(noise, zeroReadings, missingReadings, !noStates);
        Traffic traffic = plan.on(cabling, timeline, random.split());
        return common.write(new LinkFailureSimulation(traffic, timeline, telemetry, common.seed()));
    }

    private static <T extends Enum<T>> T choice(String option, String text, T[] choices) {
        List<String> names = Arrays.stream(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(text.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw Check.refusal(option, "must be one of " + String.join(", ", names) + ", but is " + text);
        }
        return choices[index];
    }

    private Network network(SplittableRandom random) {
        return routers.network(3, MOST_ROUTERS, size -> meshed(size, random));
    }

    private static Network meshed(int size, SplittableRandom random) {
        Network network = Network.generate(size, random);
        // With a second link at every router, most traffic has another way to go.
        for (int router = 0; router < size; router++) {
            while (network.neighbours(router).size() < 2) {
                network.link(router, random.nextInt(size));
            }
        }
        return network;
    }
}
