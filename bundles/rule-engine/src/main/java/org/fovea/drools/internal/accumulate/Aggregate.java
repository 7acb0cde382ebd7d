package org.fovea.drools.internal.accumulate;

import java.io.Serializable;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** What one accumulate function knows of one window. */
interface Aggregate extends Serializable {
    /** Takes a value in, and returns what {@link #remove} will be given when it leaves. */
    Object add(@Nullable Object value);

    void remove(Object token);

    /** Null for no match. */
    @Nullable
    Object result();

    /** An argument as a number: an event stands for its value. */
    static double number(Object value) {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (value instanceof MeasurementEvent event) {
            return event.getValue();
        }
        throw new TemplateException("an accumulate function needs a number or an event, but got a "
                + value.getClass().getSimpleName());
    }
}
