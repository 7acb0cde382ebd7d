package org.fovea.simulator.internal;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fovea simulate jobs}. */
@Command(
        name = "jobs",
        description = "The tasks, messages, log and hosts of a job scheduler.",
        showDefaultValues = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class JobsCommand implements Callable<Integer> {
    @Mixin
    private CommonOptions common;

    @Option(names = "--duration", paramLabel = "TIME", defaultValue = "2h", description = "How long to simulate.")
    private String duration;

    @Option(names = "--agents", paramLabel = "N", defaultValue = "6", description = "Each runs on a host of its own.")
    private int agents;

    @Override
    public Integer call() {
        Check.between("--agents", agents, 2, 10_000);
        if (Check.duration("--duration", duration) < JobsSimulation.SHORTEST.toMillis()) {
            throw Check.refusal("--duration", "must be at least 1h, to hold every incident");
        }
        return common.write(new JobsSimulation(Timeline.of(duration, "1m"), agents, common.seed()));
    }
}
