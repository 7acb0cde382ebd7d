package org.fovea.eml.internal.engine;

import java.util.Map;
import org.fovea.eml.internal.event.EventTable;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.Schedule;
import org.fovea.eml.internal.model.View;
import org.fovea.eml.internal.value.Saved;

/** Periods follow each other without a gap. A batch that is released by its count starts a new period. */
final class BatchView extends RunningView {
    private final View.Batch limits;

    /** The end of the present period, or of an earlier one while the view is empty. */
    private long end = Interpreter.NEVER;

    BatchView(EventPattern pattern, View.Batch limits, Step step) {
        super(pattern, step, Content.growing(pattern, limits.focus(), step));
        this.limits = limits;
    }

    @Override
    void start() {
        if (limits.eager() && end == Interpreter.NEVER) {
            end = step.now() + limits.duration();
        }
    }

    @Override
    void enter(Match match) {
        if (limits.duration() > 0) {
            end = end == Interpreter.NEVER ? step.now() + limits.duration() : end;
            skipTo(step.now() + 1);
        }
        content.add(match);
        if (content.size() == limits.count()) {
            release(false);
        }
    }

    @Override
    long due() {
        return content.size() > 0 || limits.forced() ? end : Interpreter.NEVER;
    }

    @Override
    void wake() {
        release(true);
    }

    @Override
    void skipTo(long time) {
        if (end < time) {
            end = new Schedule.Every(limits.duration()).next(end, time - 1);
        }
    }

    private void release(boolean byTheClock) {
        selector.select(content, limits.focus(), byTheClock);
        content.clear();
        if (limits.duration() > 0) {
            end = step.now() + limits.duration();
        }
    }

    @Override
    void save(Map<String, Object> state, EventTable events) {
        super.save(state, events);
        state.put("end", end);
    }

    @Override
    void restore(Saved state, EventTable events) {
        super.restore(state, events);
        end = state.number("end");
    }
}
