package org.fovea.learning.internal.fire;

import java.util.ArrayList;
import java.util.List;

/** How the smoke, temperature and CO sensors of a group stand after their newest readings. Times are in seconds. */
public final class FireGroup {
    static final List<String> KINDS = List.of("Smoke", "Temperature", "CO");

    /** A sensor whose own period is not known yet may be this many times slower than the slowest of the others. */
    private static final int UNKNOWN_PERIOD = 10;

    /** How long to wait while no period is known at all. */
    private static final double START_UP = 1800;

    private final double leastPeriod;
    private final double missed;
    private final List<Sensor> sensors = new ArrayList<>(KINDS.size());

    private record Sensor(double change, double time, double period) {}

    /** A sensor counts as silent once it has missed so many periods. */
    public FireGroup(double leastPeriod, double missed) {
        this.leastPeriod = leastPeriod;
        this.missed = missed;
    }

    /**
     * Adds the next sensor.
     *
     * @param change its newest reading minus the one before
     * @param period the usual time between its readings; 0 if unknown
     */
    public FireGroup with(double change, double time, double period) {
        sensors.add(new Sensor(change, time, period == 0 ? 0 : Math.max(period, leastPeriod)));
        return this;
    }

    /** Whether the newest readings lift the rise above a limit. Sensors that report in turn thus indicate it once. */
    public boolean risesAbove(double limit) {
        return Fire.excess(rise(true), limit) > 0 && Fire.excess(rise(false), limit) <= 0;
    }

    /** The sum of the last changes of the sensors that are not silent. */
    double rise(boolean withNewest) {
        double now = Double.NEGATIVE_INFINITY;
        for (Sensor sensor : sensors) {
            now = Math.max(now, sensor.time);
        }
        double sum = 0;
        for (Sensor sensor : sensors) {
            boolean counts = sensor.time == now ? withNewest : !isSilent(sensor, now);
            sum += counts ? sensor.change : 0;
        }
        return sum;
    }

    /** The measurements whose sensors are silent at a time. */
    public List<String> silentAt(double time) {
        List<String> silent = new ArrayList<>();
        for (int i = 0; i < sensors.size(); i++) {
            if (isSilent(sensors.get(i), time)) {
                silent.add(KINDS.get(i));
            }
        }
        return silent;
    }

    /** The period of the quickest sensor that is not silent, since any reading may complete a sample. */
    double periodAt(double time) {
        return sensors.stream()
                .filter(sensor -> sensor.period > 0 && !isSilent(sensor, time))
                .mapToDouble(Sensor::period)
                .min()
                .orElse(leastPeriod);
    }

    private boolean isSilent(Sensor sensor, double time) {
        double patience = sensor.period > 0 ? missed * sensor.period : patienceWithNewcomers();
        return Math.rint((time - sensor.time) * 1000) >= Math.rint(patience * 1000);
    }

    private double patienceWithNewcomers() {
        double slowest = sensors.stream().mapToDouble(Sensor::period).max().orElse(0);
        return slowest > 0 ? UNKNOWN_PERIOD * slowest : START_UP;
    }
}
