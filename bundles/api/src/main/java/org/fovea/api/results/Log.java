package org.fovea.api.results;

import java.util.Locale;

/** The logs that output goes to. */
public enum Log {
    RESULTS,
    INDICATIONS,
    REGISTRATIONS,
    RELEASES;

    public String fileName() {
        return name().toLowerCase(Locale.ROOT) + ".jsonl";
    }
}
