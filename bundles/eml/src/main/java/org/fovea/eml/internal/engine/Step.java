package org.fovea.eml.internal.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.filter.Scope;
import org.fovea.eml.internal.model.Trigger;
import org.fovea.eml.internal.value.Saved;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** What the patterns of a running document share: the clock, the parameters, and the work that a step has left. */
final class Step {
    private final int mostResults;
    private final Allowance allowance;
    private final Problems problems;
    private final Consumer<Output> outputs;
    private final Map<String, Object> parameters = new TreeMap<>();
    private final Deque<Work> queue = new ArrayDeque<>();
    private long now = Long.MIN_VALUE;
    private long number;
    private long lastId;
    private int results;

    /** A result for other patterns, or a parameter's update. */
    sealed interface Work {}

    record Result(Trigger.Reference source, Event event) implements Work {}

    record Update(String parameter, Object value, Event event) implements Work {}

    Step(int mostResults, Allowance allowance, Problems problems, Consumer<Output> outputs) {
        this.mostResults = mostResults;
        this.allowance = allowance;
        this.problems = problems;
        this.outputs = outputs;
    }

    void begin(long time) {
        now = Math.max(now, time);
        number++;
        results = 0;
        queue.clear();
    }

    long now() {
        return now;
    }

    long number() {
        return number;
    }

    long nextId() {
        return ++lastId;
    }

    Allowance allowance() {
        return allowance;
    }

    Problems problems() {
        return problems;
    }

    Scope scope(Match match, long viewCount) {
        return new Scope(match, viewCount, parameters, now, problems);
    }

    /** False once the step has used up its budget. */
    boolean admitsResult(SourcePosition position) {
        if (++results == mostResults + 1) {
            problems.error(position, "one step has made " + mostResults + " events; its further ones are dropped");
        }
        if (results <= mostResults && !allowance.takeResult()) {
            problems.error(
                    position, "the account's patterns have made too many events at once; further ones are dropped");
            results = mostResults + 1;
        }
        return results <= mostResults;
    }

    void put(Output output) {
        outputs.accept(output);
    }

    void add(Work work) {
        queue.add(work);
    }

    @Nullable
    Work next() {
        return queue.poll();
    }

    /** Whether the value is new. */
    boolean set(String parameter, Object value) {
        return !value.equals(parameters.put(parameter, value));
    }

    void save(Map<String, Object> state) {
        Map<String, Object> saved = new TreeMap<>();
        parameters.forEach((name, value) -> saved.put(name, Values.save(value)));
        state.put("now", now);
        state.put("step", number);
        state.put("lastId", lastId);
        state.put("parameters", saved);
    }

    void restore(Saved state) {
        now = state.number("now");
        number = state.number("step");
        lastId = state.number("lastId");
        state.part("parameters")
                .fields()
                .forEach((name, value) -> parameters.put((String) name, Values.restore(value)));
    }
}
