package org.fovea.eml.internal.engine;

import java.util.Map;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.EventTable;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.Trigger;
import org.fovea.eml.internal.value.Saved;
import org.jspecify.annotations.Nullable;

/** The pending event of a complex pattern. A second one would complete a match, so one slot serves both operands. */
final class Operands {
    private final EventPattern pattern;
    private final Trigger.Complex operator;
    private final Step step;
    private @Nullable Pending pending;

    private record Pending(Event event, boolean isFirst, long since, long step) {}

    Operands(EventPattern pattern, Trigger.Complex operator, Step step) {
        this.pattern = pattern;
        this.operator = operator;
        this.step = step;
    }

    /** The match that an event completes, if any. */
    @Nullable
    Match receive(Step.Result result) {
        if (pending != null && operator.listening() > 0 && step.now() - pending.since() >= operator.listening()) {
            pending = null;
        }
        Event event = result.event();
        boolean isFirst = result.source().equals(operator.first());
        boolean isSecond = result.source().equals(operator.second());
        return switch (operator.pairing()) {
            case BEFORE -> before(event, isFirst, isSecond);
            case AND -> isFirst && isSecond ? pair(event, event, event) : and(event, isFirst);
            case OR -> new Match(pattern.names(), isFirst ? event : null, isSecond ? event : null, event);
            case AND_NOT -> andNot(event, isSecond);
        };
    }

    private @Nullable Match before(Event event, boolean isFirst, boolean isSecond) {
        if (isSecond && pending != null && pending.step() < step.number()) {
            return pair(pending.event(), event, event);
        }
        if (isFirst && pending == null) {
            hold(event, true);
        }
        return null;
    }

    private @Nullable Match and(Event event, boolean isFirst) {
        if (pending == null) {
            hold(event, isFirst);
        } else if (pending.isFirst() != isFirst) {
            return isFirst ? pair(event, pending.event(), event) : pair(pending.event(), event, event);
        }
        return null;
    }

    private @Nullable Match andNot(Event event, boolean isSecond) {
        if (isSecond) {
            hold(event, false);
        } else if (pending == null) {
            return Match.of(pattern.names(), event);
        } else if (operator.listening() == 0) {
            pending = null;
        }
        return null;
    }

    private void hold(Event event, boolean isFirst) {
        pending = new Pending(event, isFirst, step.now(), step.number());
    }

    /** A pair is used up whether or not it meets the relation. */
    private @Nullable Match pair(Event first, Event second, Event trigger) {
        pending = null;
        Boolean related =
                Extensions.call(() -> operator.relation().test(first, second), pattern.position(), step.problems());
        return related != null && related ? new Match(pattern.names(), first, second, trigger) : null;
    }

    void save(Map<String, Object> state, EventTable events) {
        if (pending != null) {
            state.put("pending", events.row(pending.event()));
            state.put("pendingIsFirst", pending.isFirst());
            state.put("pendingSince", pending.since());
            state.put("pendingStep", pending.step());
        }
    }

    void restore(Saved state, EventTable events) {
        if (state.has("pending")) {
            pending = new Pending(
                    events.event(state.get("pending")),
                    state.flag("pendingIsFirst"),
                    state.number("pendingSince"),
                    state.number("pendingStep"));
        }
    }
}
