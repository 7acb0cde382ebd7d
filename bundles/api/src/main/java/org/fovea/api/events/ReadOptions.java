package org.fovea.api.events;

import org.jspecify.annotations.Nullable;

/**
 * How to read event files.
 *
 * @param measurement what the columns of a wide file measure
 */
public record ReadOptions(@Nullable String measurement) {
    public static final ReadOptions DEFAULTS = new ReadOptions(null);

    public ReadOptions withMeasurement(String kind) {
        return new ReadOptions(kind);
    }
}
