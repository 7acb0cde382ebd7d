package org.fovea.learning.internal.fire;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;

/** Window aggregates that have a result from a sensor's first reading on. */
public record Rhythm(String name, ToDoubleFunction<Window> function) implements WindowFunction {
    /** The newest reading minus the one before; 0 if either is missing. */
    public static final WindowFunction LAST_CHANGE = new Rhythm("lastChange", Rhythm::lastChange);

    /** The median of the seconds from a number to the next reading, or 0. Of two in the middle, the longer. */
    public static final WindowFunction SPACING = new Rhythm("spacing", Rhythm::spacing);

    @Override
    public double apply(Window window) {
        return function.applyAsDouble(window);
    }

    private static double lastChange(Window window) {
        int last = window.size() - 1;
        double change = last == 0 ? 0 : window.value(last) - window.value(last - 1);
        return Double.isNaN(change) ? 0 : change;
    }

    private static double spacing(Window window) {
        long[] gaps = new long[window.size()];
        int count = 0;
        for (int i = 1; i < window.size(); i++) {
            gaps[count] = window.timestamp(i) - window.timestamp(i - 1);
            count += gaps[count] > 0 && !Double.isNaN(window.value(i - 1)) ? 1 : 0;
        }
        Arrays.sort(gaps, 0, count);
        return count == 0 ? 0 : (double) gaps[count / 2] / 1000;
    }
}
