package org.fovea.simulator.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A river and its tributary. A wave runs down each, and driftwood lifts one gauge for a moment. */
final class River {
    static final long START = 1_717_200_000;
    static final int INTERVAL = 600;

    private static final double SPACING_KM = 8;
    private static final double SPEED_KMH = 6;
    private static final double SECOND_WAVE_HOUR = 16;
    private static final double DRIFTWOOD_HOUR = 2;

    private final List<Gauge> gauges = new ArrayList<>();
    private final SplittableRandom random;
    private final int readings;
    private final Gauge disturbed;

    /**
     * One gauge. Levels are in centimetres.
     *
     * @param kilometre its distance from the mouth
     * @param crests the hours at which waves pass it
     */
    record Gauge(
            String name,
            @Nullable String next,
            double lat,
            double lon,
            double kilometre,
            int usual,
            int warning,
            List<Double> crests) {}

    River(int count, SplittableRandom random) {
        this.random = random;
        int junction = count / 2;
        int side = count / 3;
        double hours = SPACING_KM / SPEED_KMH;
        for (int i = 0; i < count; i++) {
            double second = SECOND_WAVE_HOUR + (side + i - junction) * hours;
            List<Double> crests = i < junction ? List.of(4 + i * hours) : List.of(4 + i * hours, second);
            add(
                    "main_" + (i + 1),
                    i + 1 < count ? "main_" + (i + 2) : null,
                    latitude(i),
                    longitude(i),
                    count - 1 - i,
                    crests);
        }
        for (int i = 0; i < side; i++) {
            int away = side - i;
            add(
                    "side_" + (i + 1),
                    away > 1 ? "side_" + (i + 2) : "main_" + (junction + 1),
                    latitude(junction) + 0.058 * away,
                    longitude(junction) - 0.05 * away + 0.03 * StrictMath.sin(away * 1.7),
                    count - 1 - junction + away,
                    List.of(SECOND_WAVE_HOUR + i * hours));
        }
        disturbed = gauges.get(count - 3);
        readings = (int) ((SECOND_WAVE_HOUR + (side + count - junction) * hours + 5) * 3600 / INTERVAL);
    }

    private static double latitude(int index) {
        return 48 + 0.07 * StrictMath.sin(index * 0.75);
    }

    private static double longitude(int index) {
        return 9 + 0.092 * index;
    }

    private void add(String name, @Nullable String next, double lat, double lon, int fromMouth, List<Double> crests) {
        int usual = 10 * random.nextInt(18, 24);
        gauges.add(new Gauge(name, next, lat, lon, fromMouth * SPACING_KM, usual, usual + 150, crests));
    }

    List<Gauge> gauges() {
        return gauges;
    }

    /** A gauge's readings, one for each interval. A wave rises faster than it falls. */
    int[] levels(Gauge gauge) {
        int[] levels = new int[readings];
        for (int i = 0; i < readings; i++) {
            double hour = (double) i * INTERVAL / 3600;
            double level = gauge.usual() + random.nextDouble(-3, 3);
            for (double crest : gauge.crests()) {
                double widths = (hour - crest) / (hour < crest ? 1.6 : 2.8);
                level += 280 * StrictMath.exp(-widths * widths);
            }
            levels[i] = (int) Math.round(level) + (gauge.equals(disturbed) && hour == DRIFTWOOD_HOUR ? 200 : 0);
        }
        return levels;
    }

    String summary() {
        return gauges.size() + " gauges with " + readings + " readings each: two flood waves at " + (int) SPEED_KMH
                + " km/h, and one false reading";
    }
}
