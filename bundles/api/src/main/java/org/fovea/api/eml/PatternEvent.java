package org.fovea.api.eml;

import org.jspecify.annotations.Nullable;

/** An event in a pattern, or the pair of events that a complex pattern has matched. */
public interface PatternEvent {
    /** The value at a path such as {@code input/doubleValue}; null if there is none. */
    @Nullable
    Object property(String path);

    /** Unix milliseconds. */
    long startTime();

    long endTime();
}
