package org.fovea.learning.internal.operator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.fovea.api.events.Event;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.model.Times;
import org.jspecify.annotations.Nullable;

/** Follows all runs of each key at once. Of those that an event completes, the one that began first is the match. */
final class RunningSequence implements StreamOperator.Instance {
    private static final int MOST_RUNS = 1_000;

    private final SequenceOperator.Sequence plan;
    private final StreamOperator.Output output;
    private final boolean looksAtFirst;
    private final Map<String, Track> tracks = new LinkedHashMap<>();
    private final NavigableSet<Track> timers =
            new TreeSet<>(Comparator.comparingLong(Track::due).thenComparing(Track::key, NaturalOrder::compare));
    private long events;

    RunningSequence(SequenceOperator.Sequence plan, StreamOperator.Output output, @Nullable Object state) {
        this.plan = plan;
        this.output = output;
        this.looksAtFirst = plan.within() > 0 || plan.cancelsSome() || plan.namesFirst();
        if (state instanceof List<?> saved) {
            events = Values.<Long>saved(saved.get(0));
            Values.<Map<String, List<List<List<Object>>>>>saved(saved.get(1))
                    .forEach((key, both) -> put(
                            key,
                            both.get(0).stream().map(Run::read).toList(),
                            both.get(1).stream().map(Run::read).toList()));
        }
    }

    @Override
    public void push(int input, Event event) {
        Map<String, @Nullable Object> variables = plan.context().variables(event);
        String key = Values.key(plan.key(), variables, event.time());
        Track track = tracks.getOrDefault(key, new Track(key, List.of(), List.of(), StreamOperator.NEVER));
        events++;
        List<Run> waiting = new ArrayList<>(track.waiting);
        waiting.removeIf(match -> Values.holds(plan.cancels(), scope(variables, match, event), event.time()));
        // Runs that can no longer be told apart share their future, so the first of them will do.
        Map<List<Object>, Run> runs = new LinkedHashMap<>();
        Consumer<Run> keep =
                run -> runs.putIfAbsent(List.of(run.state(), run.variables(), looksAtFirst ? run.from() : 0), run);
        for (Run run : track.runs) {
            plan.automaton()
                    .follow()
                    .get(run.state())
                    .forEach(state -> enter(state, run, event, variables).ifPresent(keep));
        }
        plan.automaton()
                .first()
                .forEach(state -> enter(state, null, event, variables).ifPresent(keep));
        Optional<Run> match = runs.values().stream()
                .filter(run -> plan.automaton().last().contains(run.state()))
                .findFirst();
        if (match.isPresent() && plan.silence() == 0) {
            put(key, List.of(), List.of());
            emit(key, match.get());
            return;
        }
        match.ifPresent(waiting::add);
        put(
                key,
                runs.values().stream()
                        .skip(Math.max(0, runs.size() - MOST_RUNS))
                        .toList(),
                waiting);
    }

    private Optional<Run> enter(int state, @Nullable Run before, Event event, Map<String, @Nullable Object> variables) {
        SequenceOperator.Symbol symbol = Objects.requireNonNull(
                plan.symbols().get(plan.automaton().symbols().get(state)));
        Map<String, @Nullable Object> scope = scope(variables, before, event);
        if (!Values.holds(symbol.when(), scope, event.time())) {
            return Optional.empty();
        }
        Map<String, @Nullable Object> assigned = new LinkedHashMap<>(before == null ? Map.of() : before.variables());
        symbol.set().forEach((name, formula) -> {
            assigned.put(name, Values.plain(formula.evaluate(scope, event.time())));
            scope.put(name, assigned.get(name));
        });
        return Optional.of(
                before == null
                        ? new Run(state, events, events, 1, event, event, assigned)
                        : new Run(state, before.from(), events, before.length() + 1, before.first(), event, assigned));
    }

    private Map<String, @Nullable Object> scope(
            Map<String, @Nullable Object> variables, @Nullable Run run, Event event) {
        Map<String, @Nullable Object> scope = new HashMap<>(variables);
        plan.variables().forEach(name -> scope.putIfAbsent(name, null));
        scope.put("first", plan.context().variables(run == null ? event : run.first()));
        scope.put("previous", run == null ? null : plan.context().variables(run.last()));
        scope.putAll(run == null ? Map.of() : run.variables());
        return scope;
    }

    @Override
    public long nextHeartbeat() {
        return timers.isEmpty() ? StreamOperator.NEVER : timers.first().due;
    }

    @Override
    public void heartbeat(long time) {
        while (nextHeartbeat() <= time) {
            Track track = timers.first();
            Run match = track.waiting.isEmpty() ? null : track.waiting.get(0);
            if (match != null && match.last().time() + plan.silence() <= time) {
                Predicate<Run> later = run -> run.from() > match.to();
                put(
                        track.key,
                        track.runs.stream().filter(later).toList(),
                        track.waiting.stream().filter(later).toList());
                emit(track.key, match);
            } else {
                put(
                        track.key,
                        track.runs.stream().filter(run -> expiry(run) > time).toList(),
                        track.waiting);
            }
        }
    }

    private long expiry(Run run) {
        return plan.within() == 0 ? StreamOperator.NEVER : run.first().time() + plan.within() + 1;
    }

    private void put(String key, List<Run> runs, List<Run> waiting) {
        Optional.ofNullable(tracks.remove(key)).ifPresent(timers::remove);
        if (!runs.isEmpty() || !waiting.isEmpty()) {
            long due = Math.min(
                    runs.isEmpty() ? StreamOperator.NEVER : expiry(runs.get(0)),
                    waiting.isEmpty()
                            ? StreamOperator.NEVER
                            : waiting.get(0).last().time() + plan.silence());
            Track track = new Track(key, runs, waiting, due);
            tracks.put(key, track);
            timers.add(track);
        }
    }

    private void emit(String key, Run match) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(match.variables());
        fields.putIfAbsent("start", Times.seconds(match.first().time()));
        fields.putIfAbsent("end", Times.seconds(match.last().time()));
        fields.putIfAbsent("events", match.length());
        output.emit(Values.node(key), match.last().value(), fields);
    }

    @Override
    public Object save() {
        Map<String, Object> all = new LinkedHashMap<>();
        tracks.forEach((key, track) -> all.put(
                key,
                List.of(
                        track.runs.stream().map(Run::save).toList(),
                        track.waiting.stream().map(Run::save).toList())));
        return List.of(events, all);
    }

    /** A key's open runs, oldest first, and its matches that wait for silence. */
    private record Track(String key, List<Run> runs, List<Run> waiting, long due) {}
}
