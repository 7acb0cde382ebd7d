package org.fovea.solar.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.model.Times;

/** What a shadow will do to the panels that it covers or is about to reach. */
public final class Forecast {
    /** Arrivals are sought in this many equal steps, up to twice the horizon. */
    private static final int ARRIVAL_STEPS = 12;

    private static final int HINDCASTS = 3;

    /** The most tenths of the present reading in a forecast. */
    private static final int MOST_TENTHS = 5;

    private final Plant plant;
    private final Advection advection;
    private final BitSet shadow;
    private final BitSet near;
    private final double shadedBelow;
    private final double lead;

    Forecast(Plant plant, Vector velocity, BitSet shadow, double shadedBelow, double horizon) {
        this.plant = plant;
        this.shadow = shadow;
        this.shadedBelow = shadedBelow;
        advection = new Advection(plant, velocity);
        near = plant.layout().widened(shadow);
        // Only a time at which readings are due can be checked.
        lead = plant.period() * Math.max(1, Math.round(horizon / plant.period()));
    }

    /** The time that {@link #readings} are for, in Unix seconds. */
    public Number time() {
        return Times.seconds(Math.round((plant.now() + lead) * 1000));
    }

    /** The expected readings by panel, in the panels' own unit. */
    public Map<String, Double> readings() {
        BitSet panels = plant.where(panel -> shadow.get(panel) || near.get(advection.upwind(panel, lead)));
        double kept = persistence(panels);
        Map<String, Double> readings = new LinkedHashMap<>();
        panels.stream().forEach(panel -> {
            double share = blend(advection.share(panel, plant.now(), lead), plant.share(panel), kept);
            readings.put(
                    plant.panel(panel).name(),
                    Numbers.rounded(share * plant.panel(panel).level()));
        });
        return readings;
    }

    /** By panel that is clear now, the seconds from the newest reading until the shadow reaches it; soonest first. */
    public Map<String, Double> secondsToShade() {
        List<Map.Entry<String, Double>> arrivals = new ArrayList<>();
        plant.where(panel -> plant.share(panel) >= shadedBelow).stream().forEach(panel -> {
            for (int step = 1; step <= ARRIVAL_STEPS; step++) {
                double seconds = 2 * lead * step / ARRIVAL_STEPS;
                if (covers(panel, seconds)) {
                    arrivals.add(Map.entry(plant.panel(panel).name(), Numbers.rounded(seconds)));
                    break;
                }
            }
        });
        Map<String, Double> sorted = new LinkedHashMap<>();
        arrivals.stream()
                .sorted(Comparator.comparingDouble(Map.Entry::getValue))
                .forEach(arrival -> sorted.put(arrival.getKey(), arrival.getValue()));
        return sorted;
    }

    /** The panels that the shadow will cover in so many seconds. */
    BitSet coveredIn(double seconds) {
        return plant.where(panel -> covers(panel, seconds));
    }

    private boolean covers(int panel, double seconds) {
        return near.get(advection.upwind(panel, seconds)) && advection.share(panel, plant.now(), seconds) < shadedBelow;
    }

    /**
     * Clouds change as they go, so a forecast keeps some of the present reading: as much as would have been best for
     * the last few that can be checked by now.
     */
    private double persistence(BitSet panels) {
        double[] errors = new double[MOST_TENTHS + 1];
        panels.stream().forEach(panel -> {
            for (int back = 1; back <= HINDCASTS; back++) {
                double time = plant.now() - back * lead;
                double carried = advection.share(panel, time, lead);
                double then = plant.panel(panel).at(time);
                double outcome = plant.panel(panel).at(time + lead);
                for (int tenths = 0; tenths <= MOST_TENTHS; tenths++) {
                    errors[tenths] += Math.abs(blend(carried, then, tenths / 10.0) - outcome);
                }
            }
        });
        int best = 0;
        for (int tenths = 1; tenths <= MOST_TENTHS; tenths++) {
            best = errors[tenths] < errors[best] ? tenths : best;
        }
        return best / 10.0;
    }

    private static double blend(double carried, double present, double kept) {
        return carried + kept * (present - carried);
    }
}
