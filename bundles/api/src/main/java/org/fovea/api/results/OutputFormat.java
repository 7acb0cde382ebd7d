package org.fovea.api.results;

import org.jspecify.annotations.Nullable;

/** Service: spells output as the lines of the logs, for every way out. Any thread. */
public interface OutputFormat {
    /** The version of the lines' format. */
    int VERSION = 1;

    /** Null for output that no log holds. */
    @Nullable
    Line line(Output output);

    /** One JSON object, without a line break. */
    record Line(Log log, String json) {}
}
