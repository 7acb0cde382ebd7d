package org.fovea.eml.internal.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.fovea.api.source.Interruption;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.EventTable;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.Network;
import org.fovea.eml.internal.model.Trigger;
import org.fovea.eml.internal.model.View;
import org.fovea.eml.internal.value.Saved;
import org.jspecify.annotations.Nullable;

/**
 * One running document. An event or a tick of the clock is one step: patterns take it in the order of the document, and
 * then each other's results, first in, first out. One thread at a time.
 */
public final class Interpreter {
    public static final long NEVER = Long.MAX_VALUE;

    private static final int FORMAT = 1;

    private final Step step;
    private final List<RunningPattern> patterns = new ArrayList<>();
    private final List<RunningPattern> gates = new ArrayList<>();
    private final List<RunningPattern> timed = new ArrayList<>();
    private final Map<Trigger.Reference, List<RunningPattern>> readers = new HashMap<>();

    /**
     * Makes it ready for {@link #start}.
     *
     * @param state what {@link #save} gave, for this document or an earlier version; a changed pattern starts afresh
     * @param mostResults of one step, since patterns that double each other's events would never finish
     */
    public Interpreter(
            Network network,
            @Nullable Object state,
            int mostResults,
            Allowance allowance,
            Problems problems,
            Consumer<Output> outputs) {
        step = new Step(mostResults, allowance, problems, outputs);
        for (EventPattern pattern : network.patterns()) {
            RunningPattern running = new RunningPattern(pattern, step);
            patterns.add(running);
            if (pattern.trigger() instanceof Trigger.External) {
                gates.add(running);
            }
            if (pattern.trigger() instanceof Trigger.Timer
                    || (pattern.view() instanceof View.Batch batch && batch.duration() > 0)) {
                timed.add(running);
            }
            pattern.trigger().operands().stream()
                    .distinct()
                    .forEach(operand -> readers.computeIfAbsent(operand, unused -> new ArrayList<>())
                            .add(running));
        }
        if (state != null) {
            restore(Saved.of(state));
        }
    }

    /** Activates the timers that are not running yet. */
    public void start(long time) {
        step.begin(time);
        timed.forEach(RunningPattern::start);
    }

    public long nextDue() {
        long due = NEVER;
        for (RunningPattern pattern : timed) {
            due = Math.min(due, pattern.due());
        }
        return due;
    }

    /** Fires all timers up to and including a time. */
    public void advance(long time) {
        while (nextDue() <= time) {
            tick();
        }
    }

    /** Fires the timers that are due next. */
    public void tick() {
        long due = nextDue();
        step.begin(due);
        timed.forEach(pattern -> pattern.wake(due));
        finishStep();
    }

    /** Passes over all firings before a time. */
    public void skipTo(long time) {
        timed.forEach(pattern -> pattern.skipTo(time));
    }

    /** Takes an event on each input that the test accepts. The clock never moves back. */
    public void accept(Predicate<String> inputs, Event event, long time) {
        advance(time);
        step.begin(time);
        Event entered = event.withoutCauses(step.nextId());
        for (RunningPattern gate : gates) {
            if (inputs.test(((Trigger.External) gate.pattern().trigger()).input())) {
                gate.offer(Match.of(gate.pattern().names(), entered));
            }
        }
        finishStep();
    }

    private void finishStep() {
        // A view may set the parameter on which it selects, so only a new value is announced twice.
        Set<String> announced = new HashSet<>();
        for (Step.Work work = step.next(); work != null; work = step.next()) {
            Interruption.check();
            if (work instanceof Step.Result result) {
                readers.getOrDefault(result.source(), List.of()).forEach(reader -> reader.receive(result));
            } else if (work instanceof Step.Update update) {
                boolean first = announced.add(update.parameter());
                if (step.set(update.parameter(), update.value()) || first) {
                    patterns.forEach(pattern -> pattern.update(update));
                }
            }
        }
    }

    /** For the end of a replay, where the clock stops and a period may be left unfinished. */
    public void warnOfOpenBatches() {
        timed.forEach(RunningPattern::warnOfOpenBatch);
    }

    /** Gives what its views hold back to the allowance. */
    public void discard() {
        patterns.forEach(RunningPattern::discard);
    }

    public Map<String, Object> save() {
        EventTable events = new EventTable();
        Map<String, Object> saved = new LinkedHashMap<>();
        patterns.forEach(running -> saved.put(key(running.pattern()), running.save(events)));
        Map<String, Object> state = new LinkedHashMap<>();
        state.put("format", FORMAT);
        step.save(state);
        state.put("patterns", saved);
        state.put("events", events.save());
        return state;
    }

    private void restore(Saved state) {
        if (state.number("format") != FORMAT) {
            throw new IllegalArgumentException("the patterns' state has the unknown format " + state.number("format"));
        }
        step.restore(state);
        EventTable events = EventTable.restore(state.part("events"));
        Saved saved = state.part("patterns");
        for (RunningPattern running : patterns) {
            if (saved.has(key(running.pattern()))) {
                running.restore(saved.part(key(running.pattern())), events);
            }
        }
    }

    private static String key(EventPattern pattern) {
        return pattern.id() + "@" + pattern.fingerprint();
    }
}
