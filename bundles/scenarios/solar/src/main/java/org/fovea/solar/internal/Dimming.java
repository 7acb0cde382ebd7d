package org.fovea.solar.internal;

import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;

/**
 * The share of the window's peak that a panel had lost 20 seconds before its newest reading, by its mean over the 20
 * seconds up to then. There is a result only if that was a new low for a minute, so a panel that stays in the shade
 * raises no more indications.
 */
final class Dimming implements WindowFunction {
    private static final long STEP = 20_000;
    private static final long NEW_LOW_FOR = 60_000;

    @Override
    public String name() {
        return "dimming";
    }

    @Override
    public double apply(Window window) {
        int end = endAt(window, window.size(), window.timestamp(window.size() - 1) - STEP);
        int start = end == 0 ? 0 : endAt(window, end, window.timestamp(end - 1) - STEP);
        if (start == 0) {
            return Double.NaN;
        }
        double sum = 0;
        for (int i = start; i < end; i++) {
            sum += window.value(i);
        }
        double mean = sum / (end - start);
        long since = window.timestamp(start - 1) - NEW_LOW_FOR;
        double peak = 0;
        for (int i = start - 1; i >= 0; i--) {
            double value = window.value(i);
            if (value <= mean && window.timestamp(i) > since) {
                return Double.NaN;
            }
            peak = value > peak ? value : peak;
        }
        return peak > 0 ? 1 - mean / peak : Double.NaN;
    }

    /** How many of the first readings are no later than the time. */
    private static int endAt(Window window, int count, long time) {
        int end = count;
        while (end > 0 && window.timestamp(end - 1) > time) {
            end--;
        }
        return end;
    }
}
