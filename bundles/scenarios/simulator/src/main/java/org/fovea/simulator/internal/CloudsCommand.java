package org.fovea.simulator.internal;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fovea simulate clouds}. */
@Command(
        name = "clouds",
        description = "Cloud shadows that cross a field of solar panels.",
        showDefaultValues = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CloudsCommand implements Callable<Integer> {
    private static final int MOST_PANELS = 1_000_000;

    @Mixin
    private CommonOptions common;

    @Option(names = "--columns", paramLabel = "N", defaultValue = "20", description = "Panels from west to east.")
    private int columns;

    @Option(names = "--rows", paramLabel = "N", defaultValue = "14", description = "Panels from north to south.")
    private int rows;

    @Option(
            names = "--spacing",
            paramLabel = "DEGREES",
            defaultValue = "0.002",
            description = "Between panels, in latitude and in longitude.")
    private double spacing;

    @Option(names = "--duration", paramLabel = "TIME", defaultValue = "10h", description = "How long to simulate.")
    private String duration;

    @Option(names = "--interval", paramLabel = "TIME", defaultValue = "30s", description = "Between readings.")
    private String interval;

    @Option(
            names = "--clouds",
            paramLabel = "N",
            defaultValue = "3",
            description = "How many. The first two meet halfway.")
    private int clouds;

    @Option(names = "--size", paramLabel = "METRES", defaultValue = "600", description = "A shadow's diameter.")
    private double size;

    @Option(names = "--speed", paramLabel = "M/S", defaultValue = "0.15", description = "A shadow's speed.")
    private double speed;

    @Option(
            names = "--heading",
            paramLabel = "DEGREES",
            defaultValue = "90",
            description = "Where clouds go: 0 is north, 90 east.")
    private double heading;

    @Option(
            names = "--spread",
            paramLabel = "DEGREES",
            defaultValue = "30",
            description = "How far a cloud's own heading may differ.")
    private double spread;

    @Option(
            names = "--depth",
            paramLabel = "SHARE",
            defaultValue = "0.95",
            description = "The share of the power that a shadow takes.")
    private double depth;

    @Option(
            names = "--noise",
            paramLabel = "POWER",
            defaultValue = "3",
            description = "The most that a reading is off. Clear sky gives 100.")
    private double noise;

    @Option(
            names = "--failing-panels",
            paramLabel = "N",
            defaultValue = "1",
            description = "Panels that go dark for good.")
    private int failingPanels;

    @Option(
            names = "--layout",
            paramLabel = "wide|long",
            defaultValue = "wide",
            description = "The layout of events.csv.")
    private String layout;

    @Override
    public Integer call() {
        Check.between("--columns", columns, 1, MOST_PANELS);
        Check.between("--rows", rows, 1, MOST_PANELS);
        Check.between("--columns times --rows", (double) columns * rows, 1, MOST_PANELS);
        Check.between("--spacing", spacing, 0.00001, 1);
        Check.between("--spacing times the field's longer side", spacing * Math.max(columns, rows), 0, 40);
        Check.between("--clouds", clouds, 0, 100_000);
        Check.between("--size", size, 0.1, 1_000_000);
        Check.between("--speed", speed, 0, 1000);
        Check.between("--heading", heading, -360, 360);
        Check.between("--spread", spread, 0, 180);
        Check.between("--depth", depth, 0, 1);
        Check.between("--noise", noise, 0, 100);
        Check.between("--failing-panels", failingPanels, 0, (double) columns * rows);
        if (!List.of("wide", "long").contains(layout)) {
            throw Check.refusal("--layout", "must be wide or long, but is " + layout);
        }
        return common.write(new CloudSimulation(
                new Field(columns, rows, spacing),
                Timeline.of(duration, interval),
                new Weather(clouds, size, speed, heading, spread),
                new CloudSimulation.Panels(depth, noise, failingPanels, layout.equals("wide")),
                common.seed()));
    }
}
