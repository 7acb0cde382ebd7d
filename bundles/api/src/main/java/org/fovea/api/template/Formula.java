package org.fovea.api.template;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A compiled expression of a program. Any thread. */
@FunctionalInterface
public interface Formula {
    /**
     * Throws a TemplateException with its place.
     *
     * @param time the event time whose models it calls
     */
    @Nullable
    Object evaluate(Map<String, @Nullable Object> variables, long time);
}
