package org.fovea.simulator.internal;

import java.nio.file.Path;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The choice between a generated network and a map. */
final class NetworkOptions {
    private static final int USUAL_ROUTERS = 24;

    @Option(names = "--routers", paramLabel = "N", description = "The size of a generated network. Default: 24.")
    private @Nullable Integer routers;

    @Option(names = "--map", paramLabel = "DIR", description = "A folder with nodes.csv and links.csv, instead.")
    private @Nullable Path map;

    /** The map's network, or else one of the chosen size. */
    Network network(int fewest, int most, IntFunction<Network> generate) {
        if (map == null) {
            int size = routers == null ? USUAL_ROUTERS : routers;
            Check.between("--routers", size, fewest, most);
            return generate.apply(size);
        }
        if (routers != null) {
            throw Check.refusal("--routers", "cannot go with --map, which has its own routers");
        }
        Network network = MapReader.read(map);
        if (network.size() > most) {
            throw Check.refusal("--map", "may have " + most + " routers at most, but has " + network.size());
        }
        return network;
    }
}
