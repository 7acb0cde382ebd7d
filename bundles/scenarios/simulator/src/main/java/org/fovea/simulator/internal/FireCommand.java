package org.fovea.simulator.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fovea simulate fire}. */
@Command(
        name = "fire",
        description = "Rooms with smoke, temperature and CO sensors: fires, dust and dead sensors.",
        showDefaultValues = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FireCommand implements Callable<Integer> {
    @Mixin
    private CommonOptions common;

    @Option(names = "--rooms", paramLabel = "N", defaultValue = "12", description = "Each has a group of sensors.")
    private int rooms;

    @Option(names = "--duration", paramLabel = "TIME", defaultValue = "5m", description = "How long to simulate.")
    private String duration;

    @Option(names = "--interval", paramLabel = "TIME", defaultValue = "1s", description = "Between readings.")
    private String interval;

    @Option(names = "--fires", paramLabel = "N", defaultValue = "1", description = "Rooms that burn for a while.")
    private int fires;

    @Option(names = "--dust", paramLabel = "N", defaultValue = "2", description = "Rooms with a cloud of dust.")
    private int dust;

    @Option(names = "--silent", paramLabel = "N", defaultValue = "1", description = "Rooms where a sensor dies.")
    private int silent;

    @Option(
            names = "--noise",
            paramLabel = "SHARE",
            defaultValue = "0.02",
            description = "The most that a reading is off.")
    private double noise;

    @Override
    public Integer call() {
        Check.between("--rooms", rooms, 1, 1_000_000);
        Check.between("--fires", fires, 0, rooms);
        Check.between("--dust", dust, 0, rooms);
        Check.between("--silent", silent, 0, rooms);
        Check.between("--fires, --dust and --silent together", fires + dust + silent, 0, rooms);
        Check.between("--noise", noise, 0, 1);
        List<FireSimulation.Kind> incidents = new ArrayList<>(Collections.nCopies(fires, FireSimulation.Kind.FIRE));
        incidents.addAll(Collections.nCopies(dust, FireSimulation.Kind.DUST));
        incidents.addAll(Collections.nCopies(silent, FireSimulation.Kind.SILENCE));
        return common.write(
                new FireSimulation(rooms, Timeline.of(duration, interval), incidents, noise, common.seed()));
    }
}
