package org.fovea.telco.internal.links;

import java.util.List;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;
import org.fovea.telco.internal.links.Counter.Interval;

/**
 * For how many seconds a cumulative counter has stood, after steady traffic. It has a result once for each silence, at
 * the third reading without a packet.
 */
final class Silence implements WindowFunction {
    @Override
    public String name() {
        return "silence";
    }

    @Override
    public double apply(Window window) {
        int newest = window.size() - 1;
        // Nearly always the counter has grown, and not just back from a reading of zero.
        if (newest < 2 || window.value(newest) > Math.max(window.value(newest - 1), window.value(newest - 2))) {
            return Double.NaN;
        }
        double now = window.timestamp(newest) / 1000.0;
        List<Interval> still = new Counter(window).silenceAt(now);
        return still.size() == Counter.STILL_READINGS
                        && still.get(still.size() - 1).end() == now
                ? now - still.get(0).start()
                : Double.NaN;
    }
}
