package org.fovea.telco.internal.links;

import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;

/**
 * For how many seconds a port had been up, if its newest state is the first that is down. States are 1 for up and 0 for
 * down. A port that was up from the oldest state on has been so for ever.
 */
final class Uptime implements WindowFunction {
    @Override
    public String name() {
        return "uptime";
    }

    @Override
    public double apply(Window window) {
        int newest = window.size() - 1;
        int first = newest;
        while (first > 0 && window.value(first - 1) != 0) {
            first--;
        }
        if (window.value(newest) != 0 || first == newest) {
            return Double.NaN;
        }
        return first == 0 ? Double.POSITIVE_INFINITY : (window.timestamp(newest) - window.timestamp(first)) / 1000.0;
    }
}
