package org.fovea.simulator.internal;

import java.nio.file.Path;
import java.util.List;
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

    @Option(
            names = "--attacks",
            paramLabel = "N",
            defaultValue = "2",
            description = "How many. They start evenly spaced.")
    private int attacks;

    @Option(names = "--attack-duration", paramLabel = "TIME", defaultValue = "5m", description = "How long each lasts.")
    private String attackDuration;

    @Option(
            names = "--entry-points",
            paramLabel = "N",
            defaultValue = "2",
            description = "The edge routers at which each attack enters.")
    private int entryPoints;

    @Option(
            names = "--rate",
            paramLabel = "PACKETS",
            defaultValue = "2000",
            description = "What each entry point adds to a reading. Usual traffic is 200.")
    private int rate;

    @Option(
            names = "--noise",
            paramLabel = "N",
            defaultValue = "20",
            description = "The most that usual traffic and packet size are off.")
    private double noise;

    @Override
    public Integer call() {
        if (map != null && routers != null) {
            throw Check.refusal("--routers", "cannot go with --map, which has its own routers");
        }
        int size = routers == null ? USUAL_ROUTERS : routers;
        Check.between("--routers", size, 2, 100_000);
        Check.between("--attacks", attacks, 0, 1000);
        Check.between("--entry-points", entryPoints, 1, 1000);
        Check.between("--rate", rate, 1, 1_000_000_000);
        Check.between("--noise", noise, 0, 199);
        Timeline timeline = Timeline.of(duration, interval);
        long length = Check.duration("--attack-duration", attackDuration);
        SplittableRandom random = new SplittableRandom(common.seed());
        Network network = map == null ? Network.generate(size, random.split()) : MapReader.read(map);
        List<Attack> plan =
                new Attack.Plan(attacks, length, entryPoints, rate).against(network, timeline, random.split());
        return common.write(new DosSimulation(network, timeline, plan, noise, common.seed()));
    }
}
