package org.fovea.telco.internal.dos;

import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;

/**
 * {@code lastingStep}: the median of the last three readings minus that of the three before, in standard deviations of
 * the window's noise. One stray reading makes no step.
 */
public final class LastingStep implements WindowFunction {
    private static final int READINGS = 3;

    @Override
    public String name() {
        return "lastingStep";
    }

    @Override
    public double apply(Window window) {
        Series series = Series.of(window, window.size());
        int split = series.size() - READINGS;
        if (split < 1) {
            return Double.NaN;
        }
        double before = Usual.median(series.values(split - READINGS, split));
        double noise = Math.max(Usual.noiseOf(series.values(0, series.size())), Usual.LEAST_NOISE * Math.abs(before));
        return (Usual.median(series.values(split, series.size())) - before) / noise;
    }
}
