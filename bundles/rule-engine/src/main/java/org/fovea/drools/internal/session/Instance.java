package org.fovea.drools.internal.session;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.model.MeasurementEvent;
import org.jspecify.annotations.Nullable;

/** One instance of a rule, stepped from instant to instant. Its session opens when it is first fired. */
final class Instance {
    private final DroolsRule rule;
    private final RuleBinding binding;
    private final long start;
    private final Agenda agenda;
    private final List<Arrival> arrivals = new ArrayList<>();
    private @Nullable Session session;

    private record Arrival(int slot, MeasurementEvent event) {}

    Instance(DroolsRule rule, RuleBinding binding, long start, Agenda agenda) {
        this.rule = rule;
        this.binding = binding;
        this.start = start;
        this.agenda = agenda;
    }

    void add(int slot, MeasurementEvent event) {
        arrivals.add(new Arrival(slot, event));
    }

    long fire(long time) {
        Session open = session;
        if (open == null) {
            open = new Session(rule, binding, agenda.context(), start);
            session = open;
        }
        Evaluation evaluation = new Evaluation(agenda, rule.when(), open);
        try {
            step(open, time, evaluation);
        } catch (RuntimeException | StackOverflowError e) {
            // What no guard caught has left the network half evaluated, so the instance starts afresh.

            open.close();
            open = new Session(rule, binding, agenda.context(), time);
            session = open;
            evaluation.conditionFailed(e);
        } finally {
            arrivals.clear();
            evaluation.end();
        }
        evaluation.rethrowFromAgenda();
        return open.clock().nextExpiry();
    }

    private void step(Session open, long time, Evaluation evaluation) {
        Clock clock = open.clock();
        // Each expiry on the way is an instant of its own, so that one jump gives what many steps give.
        for (long due = clock.nextExpiry(); due < time; due = clock.nextExpiry()) {
            clock.moveTo(due);
            open.fireAll();
        }
        clock.moveTo(time);
        arrivals.forEach(arrival -> open.insert(arrival.slot(), arrival.event()));
        do {
            open.fireAll();
        } while (clock.runJobsDueNow());
        if (open.freeUnseenEvents()) {
            // Freeing an event is no news: whatever it unblocks or recounts lies beyond the rule's horizon.
            evaluation.mute();
            open.fireAll();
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
