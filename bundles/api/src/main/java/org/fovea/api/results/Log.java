package org.fovea.api.results;

import java.util.Locale;

/** The logs that output goes to. */
public enum Log {
    RESULTS,
    INDICATIONS,
    REGISTRATIONS,
    RELEASES,
    /** What rule applications do. */
    RESPONSES,
    /** What patterns and pipelines find. */
    MATCHES;

    public String fileName() {
        return name().toLowerCase(Locale.ROOT) + ".jsonl";
    }

    public boolean isOfPrograms() {
        return this == RESPONSES || this == MATCHES;
    }
}
