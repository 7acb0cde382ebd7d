package org.fovea.api.replay;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Whether and how a replay is drawn.
 *
 * @param truth a simulator's truth to show; if null, any {@code truth.jsonl} that lies beside the events
 */
public record ReportOptions(boolean wanted, @Nullable Path truth) {
    public static final ReportOptions DEFAULTS = new ReportOptions(true, null);
    public static final ReportOptions NONE = new ReportOptions(false, null);
}
