package org.fovea.api.eml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one value of a view's content. */
@FunctionalInterface
public interface CustomSelectFunction {
    /**
     * The value, or null for no event.
     *
     * @param view oldest first; empty for a forced update
     */
    @Nullable
    Object select(List<PatternEvent> view);
}
