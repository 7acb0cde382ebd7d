package org.fovea.windows.internal;

import java.util.Arrays;
import org.fovea.api.model.Window;

/**
 * Statistics over all readings of a window. NaN stands for no result. Values and times are taken relative to the first
 * reading, so that a constant window has no spread at all and Unix times cost no precision.
 */
final class Statistics {
    private Statistics() {}

    static double slope(Window window) {
        double meanTime = 0;
        for (int i = 0; i < window.size(); i++) {
            meanTime += millisAfterFirst(window, i);
        }
        meanTime /= window.size();
        double mean = meanAboveFirst(window);
        double covariance = 0;
        double timeSpread = 0;
        for (int i = 0; i < window.size(); i++) {
            double time = millisAfterFirst(window, i) - meanTime;
            covariance += time * (aboveFirst(window, i) - mean);
            timeSpread += time * time;
        }
        return timeSpread == 0 ? Double.NaN : covariance * 1000 / timeSpread;
    }

    static double standardDeviation(Window window) {
        return spread(window, meanAboveFirst(window));
    }

    static double zscore(Window window) {
        double mean = meanAboveFirst(window);
        double spread = spread(window, mean);
        return spread == 0 ? Double.NaN : (aboveFirst(window, window.size() - 1) - mean) / spread;
    }

    static double median(Window window) {
        double[] sorted = new double[window.size()];
        Arrays.setAll(sorted, window::value);
        Arrays.sort(sorted);
        if (Double.isNaN(sorted[sorted.length - 1])) {
            return Double.NaN;
        }
        int middle = sorted.length / 2;
        return sorted.length % 2 == 1 ? sorted[middle] : sorted[middle - 1] / 2 + sorted[middle] / 2;
    }

    private static double spread(Window window, double meanAboveFirst) {
        double squares = 0;
        for (int i = 0; i < window.size(); i++) {
            double deviation = aboveFirst(window, i) - meanAboveFirst;
            squares += deviation * deviation;
        }
        return Math.sqrt(squares / window.size());
    }

    private static double meanAboveFirst(Window window) {
        double sum = 0;
        for (int i = 0; i < window.size(); i++) {
            sum += aboveFirst(window, i);
        }
        return sum / window.size();
    }

    private static double aboveFirst(Window window, int index) {
        return window.value(index) - window.value(0);
    }

    private static double millisAfterFirst(Window window, int index) {
        return (double) (window.timestamp(index) - window.timestamp(0));
    }
}
