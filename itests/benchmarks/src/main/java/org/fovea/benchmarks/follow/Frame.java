package org.fovea.benchmarks.follow;

import java.util.Set;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Area;
import org.fovea.api.model.TimeFrame;
import org.fovea.benchmarks.runtime.Grid;

/** The 300 s that the iteration looks at. */
final class Frame {
    static final TimeFrame SPAN = new TimeFrame(1_700_000_000_000L, 1_700_000_300_000L);
    static final int FOCUS_SIDE = 5;

    private Frame() {}

    /** The four shaded panels within the focus that starts at a corner. */
    static Area cloud(Grid grid, int corner) {
        return grid.area(corner + grid.width() + 1, 2);
    }

    /** A reading of every panel every 30 s. */
    static EventBatch events(Grid grid, Set<String> shaded) {
        EventBatch.Builder events = new EventBatch.Builder(0);
        for (long time = SPAN.start(); time < SPAN.end(); time += 30_000) {
            for (int panel = 0; panel < grid.panels(); panel++) {
                events.add(time, panel, shaded.contains(Grid.node(panel)) ? 5 : 100, null);
            }
        }
        return events.build();
    }
}
