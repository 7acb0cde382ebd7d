package org.fovea.eml.internal.engine;

import java.util.Map;
import org.fovea.eml.internal.event.EventTable;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.View;
import org.fovea.eml.internal.value.Saved;

/** A view with its content, which runs its pattern's select functions when that is due. */
abstract class RunningView {
    final EventPattern pattern;
    final Step step;
    final Content content;
    final Selector selector;

    RunningView(EventPattern pattern, Step step, Content content) {
        this.pattern = pattern;
        this.step = step;
        this.content = content;
        selector = new Selector(pattern, step);
    }

    static RunningView of(EventPattern pattern, Step step) {
        if (pattern.view() instanceof View.Sliding sliding) {
            return new SlidingView(pattern, sliding, step);
        }
        if (pattern.view() instanceof View.Batch batch) {
            return new BatchView(pattern, batch, step);
        }
        return pattern.view() instanceof View.Custom custom
                ? new PlugInView(pattern, custom, step)
                : new GenericView(pattern, (View.Generic) pattern.view(), step);
    }

    abstract void enter(Match match);

    void start() {}

    long due() {
        return Interpreter.NEVER;
    }

    void wake() {}

    void skipTo(long time) {}

    void update(Step.Update update) {}

    void save(Map<String, Object> state, EventTable events) {
        state.put("content", content.save(events));
    }

    void restore(Saved state, EventTable events) {
        content.restore(state.part("content"), events);
    }
}
