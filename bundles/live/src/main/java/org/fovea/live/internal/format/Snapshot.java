package org.fovea.live.internal.format;

import java.time.Duration;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.ProcessingState;

/** Processing at one watermark, with the settings that bear on results, so that recovery repeats the same work. */
public record Snapshot(ProcessingState state, Duration history, Budgets budgets) {
    /** The event time from which recovery reads. */
    public long historyStart() {
        return Math.min(state.keptFrom(), state.watermark() - history.toMillis());
    }
}
