package org.fovea.api.entities;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One business entity. One thread at a time. It is a function of its calls, so it reads no clock. */
public interface Entity {
    /**
     * Applies an update function. An IllegalArgumentException refuses it, and must leave everything as it was.
     *
     * @param arguments those that were given
     * @return whether those that watch it should be told
     */
    boolean update(String function, Map<String, @Nullable Object> arguments, long time);

    /** Changes nothing. */
    @Nullable
    Object query(String property, long time);

    /** All its state, as a copy that is made of values. */
    Object save();
}
