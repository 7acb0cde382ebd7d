package org.fovea.drools.internal.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.model.MeasurementEvent;
import org.jspecify.annotations.Nullable;

/** One instance of a rule, stepped from instant to instant. Its session opens when it is first fired or resumed. */
final class Instance {
    private final DroolsRule rule;
    private final RuleBinding binding;
    private final long start;
    private final Agenda agenda;
    private final List<HeldEvent> arrivals = new ArrayList<>();
    private @Nullable Session session;
    private boolean resuming;

    Instance(DroolsRule rule, RuleBinding binding, long start, Agenda agenda) {
        this.rule = rule;
        this.binding = binding;
        this.start = start;
        this.agenda = agenda;
    }

    void add(int slot, MeasurementEvent event) {
        arrivals.add(new HeldEvent(slot, event));
    }

    long fire(long time) {
        Session open = session == null ? open(start) : session;
        Evaluation evaluation = new Evaluation(agenda, rule.when(), open);
        evaluation.mute(resuming);
        try {
            step(open, time, evaluation);
        } catch (RuntimeException | StackOverflowError e) {
            // What no guard caught has left the network half evaluated, so the instance starts afresh.
            open.close();
            open = open(time);
            evaluation.conditionFailed(e);
        } finally {
            arrivals.clear();
            evaluation.end();
        }
        evaluation.rethrowFromAgenda();
        return open.due();
    }

    List<HeldEvent> held(long position) {
        return session == null ? List.of() : session.held(position);
    }

    /** Goes through the held events' instants again, muted, and says when the instance is next due. */
    long resume(List<HeldEvent> held, long position) {
        if (held.isEmpty() && start >= position) {
            return start;
        }
        Retention retention = rule.endless();
        long time = retention.countsFromStart() ? start : Math.max(start, position - 1 - retention.horizon());
        time = held.isEmpty() ? time : Math.min(time, held.get(0).event().getTimestamp());
        resuming = true;
        try {
            open(time);
            for (HeldEvent event : held) {
                if (event.event().getTimestamp() > time) {
                    fire(time);
                    time = event.event().getTimestamp();
                }
                arrivals.add(event);
            }
            long due = fire(time);
            while (due < position) {
                due = fire(due);
            }
            return due;
        } finally {
            resuming = false;
            Objects.requireNonNull(session).setContext(agenda.context());
        }
    }

    private Session open(long time) {
        Session opened = new Session(rule, binding, time);
        opened.setContext(resuming ? new PastContext(opened.clock(), start, rule.functions()) : agenda.context());
        session = opened;
        return opened;
    }

    private void step(Session open, long time, Evaluation evaluation) {
        Clock clock = open.clock();
        // Each expiry on the way is an instant of its own, so that one jump gives what many steps give.
        for (long due = open.due(); due < time; due = open.due()) {
            clock.moveTo(due);
            evaluate(open, evaluation);
        }
        clock.moveTo(time);
        arrivals.forEach(open::insert);
        evaluate(open, evaluation);
    }

    private void evaluate(Session open, Evaluation evaluation) {
        open.fireAll();
        if (open.freeUnseenEvents()) {
            // Freeing an event is no news: whatever it unblocks or recounts lies beyond the rule's horizon.
            evaluation.mute(true);
            open.fireAll();
            evaluation.mute(resuming);
        }
    }

    long facts() {
        return session == null ? 0 : session.facts();
    }

    void close() {
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
