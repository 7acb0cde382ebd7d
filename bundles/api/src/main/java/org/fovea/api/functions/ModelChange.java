package org.fovea.api.functions;

import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/**
 * A version of a model comes or goes.
 *
 * @param time the event time from which this holds
 * @param file null if the version is withdrawn
 */
public record ModelChange(
        long time, String name, int version, @Nullable Document file) {
    /** The time of what is there before the first event. */
    public static final long ALWAYS = Long.MIN_VALUE;
}
