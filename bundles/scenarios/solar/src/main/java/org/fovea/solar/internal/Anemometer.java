package org.fovea.solar.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fovea.solar.internal.Correlogram.Changes;
import org.jspecify.annotations.Nullable;

/**
 * Measures a shadow's velocity from the way its pattern of changes travels from panel to panel. It takes the changes
 * in the plant's usual steps if they give a clear answer. If not, it also tries shorter steps, for a shadow that is
 * across the plant at once, and longer ones, for one that is slow or faint.
 */
final class Anemometer {
    private static final int WINDOW_STEPS = 30;
    private static final int SCALE_RATIO = 4;

    /** With fewer steps than this in the past readings, a scale has nothing to compare. */
    private static final int LEAST_STEPS = 5;

    /** These two bound the work, whatever the shadow's size. */
    private static final int MOST_LATER = 48;

    private static final int MOST_EARLIER = 300;
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    /** Noise alone stays below half of these. */
    private static final double LEAST_CONTRAST = 0.15;

    private static final double LEAST_EVIDENCE = 1.5;
    private static final double CLEAR_CONTRAST = 0.3;

    /** Metres per second; no cloud is faster. */
    private static final double FASTEST = 60;

    private record Estimate(Vector velocity, double contrast, boolean clear) {}

    private final Plant plant;
    private final int[] shaded;
    private final int[] later;
    private final int[] earlier;
    private final double width;

    Anemometer(Plant plant, BitSet shadow) {
        this.plant = plant;
        shaded = sample(shadow, MOST_LATER);
        BitSet around = plant.layout().widened(shadow);
        later = sample(around.cardinality() < MOST_LATER / 2 ? plant.layout().widened(around) : around, MOST_LATER);
        earlier = sample(plant.all(), MOST_EARLIER);
        width = 2 * plant.radius(plant.all(), plant.centre(plant.all()));
    }

    /** Null if the readings show no motion. */
    @Nullable
    Vector velocity() {
        Estimate best = null;
        for (double step : scales()) {
            Estimate estimate = estimate(step);
            if (estimate != null && (best == null || estimate.contrast > best.contrast)) {
                best = estimate;
            }
            if (best != null && best.clear) {
                break;
            }
        }
        return best == null ? null : best.velocity;
    }

    private List<Double> scales() {
        List<Double> steps = new ArrayList<>(List.of(plant.step()));
        double shorter = plant.period() * Math.max(1, Math.floor(plant.step() / SCALE_RATIO / plant.period()));
        if (shorter < plant.step()) {
            steps.add(shorter);
        }
        for (double step = plant.step() * SCALE_RATIO; step * LEAST_STEPS <= plant.memory(); step *= SCALE_RATIO) {
            steps.add(step);
        }
        return steps;
    }

    private @Nullable Estimate estimate(double step) {
        double spacing = plant.layout().spacing();
        Peak peak =
                Peak.of(new Correlogram(changes(later, step), changes(earlier, step), changes(shaded, step)), spacing);
        if (peak == null) {
            return null;
        }
        double shift = peak.shift().length();
        double contrast = peak.contrast();
        boolean tooFar = shift > width / 3;
        boolean tooNear = shift * Correlogram.LAGS < 2 * spacing;
        if (contrast < LEAST_CONTRAST
                || peak.evidence() < LEAST_EVIDENCE
                || shift > FASTEST * step
                || (tooFar && step > plant.step())) {
            return null;
        }
        return new Estimate(peak.shift().times(1 / step), contrast, contrast >= CLEAR_CONTRAST && !tooFar && !tooNear);
    }

    private Changes[] changes(int[] panels, double step) {
        return Arrays.stream(panels)
                .mapToObj(panel -> new Changes(
                        plant.layout().place(panel), plant.steps(panel, step, WINDOW_STEPS + Correlogram.LAGS + 1)))
                .toArray(Changes[]::new);
    }

    /** About that many, evenly spread. An irrational stride cannot fall in with the rows of a grid. */
    private static int[] sample(BitSet panels, int most) {
        int[] all = panels.stream().toArray();
        return IntStream.range(0, all.length)
                .filter(i -> i * GOLDEN_RATIO % 1 * all.length < most)
                .map(i -> all[i])
                .toArray();
    }
}
