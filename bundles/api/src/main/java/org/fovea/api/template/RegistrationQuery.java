package org.fovea.api.template;

import org.fovea.api.model.Area;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.source.TemplateException;

/** The three statements that give a locked area, a focus area and a time frame, first or next. */
public record RegistrationQuery(Expression lockedArea, Expression focusArea, Expression startsAt, Expression duration) {
    public Area locked(ProcessingContext context) {
        return area(lockedArea, "locked", context);
    }

    public Area focus(ProcessingContext context) {
        return area(focusArea, "focus", context);
    }

    public TimeFrame frame(ProcessingContext context) {
        long start = startsAt.evaluate(context, Times::millis);
        long length = duration.evaluate(context, Times::millis);
        if (length <= 0) {
            throw new TemplateException(
                    duration.position(), "a time frame must last longer than zero, not " + Times.format(length) + " s");
        }
        return new TimeFrame(start, start + length);
    }

    private static Area area(Expression query, String kind, ProcessingContext context) {
        Area area = query.evaluate(context, Area::from);
        if (area.isEmpty()) {
            throw new TemplateException(query.position(), "the " + kind + " area is empty");
        }
        return area;
    }
}
