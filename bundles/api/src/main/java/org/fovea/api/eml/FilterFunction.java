package org.fovea.api.eml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function in a guard. It is not called if an argument is undefined. */
@FunctionalInterface
public interface FilterFunction {
    /**
     * The value, or null, which makes a test false.
     *
     * @param time the pattern's clock, in Unix milliseconds
     */
    @Nullable
    Object apply(List<Object> arguments, long time);
}
