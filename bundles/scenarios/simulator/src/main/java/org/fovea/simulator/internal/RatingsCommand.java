package org.fovea.simulator.internal;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fovea simulate ratings}. */
@Command(
        name = "ratings",
        description = "Made-up films and their ratings, in the format of MovieLens 1M.",
        showDefaultValues = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RatingsCommand implements Callable<Integer> {
    @Mixin
    private CommonOptions common;

    @Option(names = "--users", paramLabel = "N", defaultValue = "40", description = "How many.")
    private int users;

    @Option(names = "--films", paramLabel = "N", defaultValue = "120", description = "How many.")
    private int films;

    @Option(
            names = "--ratings",
            paramLabel = "N",
            defaultValue = "1500",
            description = "How many. A user may rate a film again.")
    private int ratings;

    @Option(names = "--duration", paramLabel = "TIME", defaultValue = "3d", description = "How long to simulate.")
    private String duration;

    @Override
    public Integer call() {
        Check.between("--users", users, 1, 1_000_000);
        Check.between("--films", films, 1, 1_000_000);
        Check.between("--ratings", ratings, 1, 100_000_000);
        return common.write(new RatingsSimulation(
                users, films, ratings, Timeline.of(duration, "1s").fromMidnight(), common.seed()));
    }
}
