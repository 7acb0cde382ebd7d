package org.fovea.simulator.internal;

import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fovea simulate dos}. */
@Command(
        name = "dos",
        description = "Floods of small packets through a network of routers.",
        showDefaultValues = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DosCommand implements Callable<Integer> {
    @Mixin
    private CommonOptions common;

    @Mixin
    private NetworkOptions routers;

    @Option(names = "--duration", paramLabel = "TIME", defaultValue = "30m", description = "How long to simulate.")
    private String duration;

    @Option(names = "--interval", paramLabel = "TIME", defaultValue = "10s", description = "Between readings.")
    private String interval;

    @Mixin
    private AttackPlan plan;

    @Mixin
    private DosConditions conditions;

    @Override
    public Integer call() {
        plan.check();
        conditions.check();
        Timeline timeline = Timeline.of(duration, interval);
        SplittableRandom random = new SplittableRandom(common.seed());
        Network network = routers.network(2, 100_000, size -> Network.generate(size, random.split()));
        return common.write(new DosSimulation(network, timeline, plan, conditions, common.seed(), random.split()));
    }
}
