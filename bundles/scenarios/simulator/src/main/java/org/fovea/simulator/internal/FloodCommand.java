package org.fovea.simulator.internal;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fovea simulate flood}. */
@Command(
        name = "flood",
        description = "Flood waves on a river, as O&M observations, with EML patterns for its gauges.",
        showDefaultValues = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FloodCommand implements Callable<Integer> {
    @Mixin
    private CommonOptions common;

    @Option(names = "--gauges", paramLabel = "N", defaultValue = "18", description = "On the main river.")
    private int gauges;

    @Override
    public Integer call() {
        if (gauges < 6 || gauges > 200) {
            throw Check.refusal("--gauges", "must be from 6 to 200");
        }
        River river = new River(gauges, new SplittableRandom(common.seed()));
        RiverFiles files = new RiverFiles(river);
        return common.write(
                river.summary(),
                Map.of(
                        "gauges.ttl",
                        files.knowledge(),
                        "observations.xml",
                        files.observations(),
                        "crossings.xml",
                        files.patterns()));
    }
}
