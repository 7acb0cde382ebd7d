package org.fovea.telco.internal.dos;

import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;

/** {@code surge}: how many standard deviations of the noise the last reading lies above the median of the others. */
public final class Surge implements WindowFunction {
    private static final int LEAST_READINGS = 4;

    @Override
    public String name() {
        return "surge";
    }

    @Override
    public double apply(Window window) {
        Series series = Series.of(window, window.size());
        if (series.size() < LEAST_READINGS) {
            return Double.NaN;
        }
        Usual usual = Usual.of(series.values(0, series.size() - 1));
        return (series.before(Long.MAX_VALUE) - usual.level()) / usual.noise();
    }
}
