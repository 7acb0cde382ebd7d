package org.fovea.simulator.internal;

import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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
    private static final int USUAL_ROUTERS = 24;

    @Mixin
    private CommonOptions common;

    @Option(names = "--routers", paramLabel = "N", description = "The size of a generated network. Default: 24.")
    private @Nullable Integer routers;

    @Option(names = "--map", paramLabel = "DIR", description = "A folder with nodes.csv and links.csv, instead.")
    private @Nullable Path map;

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
        if (map != null && routers != null) {
            throw Check.refusal("--routers", "cannot go with --map, which has its own routers");
        }
        int size = routers == null ? USUAL_ROUTERS : routers;
        Check.between("--routers", size, 2, 100_000);
        plan.check();
        conditions.check();
        Timeline timeline = Timeline.of(duration, interval);
        SplittableRandom random = new SplittableRandom(common.seed());
        Network network = map == null ? Network.generate(size, random.split()) : MapReader.read(map);
        return common.write(new DosSimulation(network, timeline, plan, conditions, common.seed(), random.split()));
    }
}
