package org.fovea.eml.internal.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.EventTable;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.event.Message;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.Trigger;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.IsoTime;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Saved;
import org.jspecify.annotations.Nullable;

/** A pattern with its state: its pending operands or its timer, and its view. */
final class RunningPattern {
    private final EventPattern pattern;
    private final Step step;
    private final RunningView view;
    private final @Nullable Operands operands;
    private long firing = Interpreter.NEVER;

    RunningPattern(EventPattern pattern, Step step) {
        this.pattern = pattern;
        this.step = step;
        view = RunningView.of(pattern, step);
        operands = pattern.trigger() instanceof Trigger.Complex complex ? new Operands(pattern, complex, step) : null;
    }

    EventPattern pattern() {
        return pattern;
    }

    void start() {
        view.start();
        if (firing == Interpreter.NEVER && pattern.trigger() instanceof Trigger.Timer timer) {
            firing = timer.schedule().next(step.now(), step.now());
        }
    }

    long due() {
        return Math.min(firing, view.due());
    }

    /** A period ends before the event of the same instant enters the next. */
    void wake(long time) {
        if (view.due() <= time) {
            view.wake();
        }
        if (firing <= time && pattern.trigger() instanceof Trigger.Timer timer) {
            Map<String, Object> value = Map.of(Event.VALUE, Quantity.instant(firing));
            Event tick = new Event(step.nextId(), "", Interval.at(firing), value, Message.NONE, List.of());
            firing = timer.schedule().next(firing, firing);
            offer(Match.of(pattern.names(), tick));
        }
    }

    void skipTo(long time) {
        view.skipTo(time);
        if (firing < time && pattern.trigger() instanceof Trigger.Timer timer) {
            firing = timer.schedule().next(firing, time - 1);
        }
    }

    void receive(Step.Result result) {
        Match match = operands == null ? Match.of(pattern.names(), result.event()) : operands.receive(result);
        if (match != null) {
            offer(match);
        }
    }

    void offer(Match match) {
        if (pattern.guard().onEntry().holds(step.scope(match, 0))) {
            view.enter(match);
        }
    }

    void update(Step.Update update) {
        view.update(update);
    }

    void warnOfOpenBatch() {
        if (view.content.size() > 0 && view.due() != Interpreter.NEVER) {
            step.problems()
                    .warning(
                            pattern.position(),
                            "the replay ended within a batch of \"" + pattern.id() + "\"; an --until after "
                                    + IsoTime.format(view.due()) + " completes it");
        }
    }

    void discard() {
        view.content.clear();
    }

    Map<String, Object> save(EventTable events) {
        Map<String, Object> state = new LinkedHashMap<>();
        state.put("firing", firing);
        if (operands != null) {
            operands.save(state, events);
        }
        view.save(state, events);
        return state;
    }

    void restore(Saved state, EventTable events) {
        firing = state.number("firing");
        if (operands != null) {
            operands.restore(state, events);
        }
        view.restore(state, events);
    }
}
