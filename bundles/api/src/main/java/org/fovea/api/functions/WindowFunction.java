package org.fovea.api.functions;

import org.fovea.api.model.Window;

/** A function for a rule's {@code accumulate}, on either engine. Its result depends on the window alone. */
public interface WindowFunction {
    /** What rules call it. */
    String name();

    /** Called with at least one reading. NaN means no result, so that the rule does not fire. */
    double apply(Window window);
}
