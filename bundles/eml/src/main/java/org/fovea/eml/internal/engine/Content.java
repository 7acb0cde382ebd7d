package org.fovea.eml.internal.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.EventTable;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.SelectFunction;
import org.fovea.eml.internal.model.Selection;
import org.fovea.eml.internal.model.View;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Saved;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * The events in a view, with running totals for its aggregates. A view that never drops single events lets go of those
 * that no select function can ask for again, and they live on in the totals.
 */
final class Content {
    /** A result lists at most this many causes: the newest. */
    static final int MAX_CAUSES = 1000;

    private final EventPattern pattern;
    private final Step step;
    private final boolean changing;
    private final int kept;
    private final Deque<Entry> entries = new ArrayDeque<>();
    private final Map<Selection.Statistic, Totals> totals = new LinkedHashMap<>();
    private long size;
    private @Nullable Match first;
    private @Nullable Interval span;

    private record Entry(Match match, long arrival) {}

    private Content(EventPattern pattern, Step step, boolean changing, int kept) {
        this.pattern = pattern;
        this.step = step;
        this.changing = changing;
        this.kept = kept;
        clear();
    }

    /** For a view from which single events leave. */
    static Content changing(EventPattern pattern, Step step) {
        return new Content(pattern, step, true, View.CAPACITY);
    }

    /** For a view that only grows until it is emptied. */
    static Content growing(EventPattern pattern, View.Focus focus, Step step) {
        int kept = 1;
        for (SelectFunction function : pattern.selectFunctions()) {
            boolean aggregate = function.selection().isAggregate();
            if (function.selection() instanceof Selection.Custom || (!aggregate && focus == View.Focus.EACH)) {
                kept = View.CAPACITY;
            } else if (function.causality() && (aggregate || focus == View.Focus.REPETITION)) {
                kept = Math.max(kept, MAX_CAUSES);
            }
        }
        return new Content(pattern, step, false, focus == View.Focus.LAST ? 1 : kept);
    }

    void add(Match match) {
        boolean refused =
                !entries.isEmpty() && entries.size() < kept && step.allowance().isFull();
        if (refused || entries.size() == kept) {
            if (refused) {
                step.problems()
                        .error(
                                pattern.position(),
                                "the account's views hold " + step.allowance().mostHeld()
                                        + " events, so this one drops its oldest");
            } else if (kept == View.CAPACITY) {
                step.problems()
                        .error(pattern.position(), "the view is full at " + kept + " events, and drops its oldest");
            }
            if (changing) {
                removeOldest();
            } else {
                entries.removeFirst();
                step.allowance().hold(-1);
            }
        }
        add(new Entry(match, step.now()));
    }

    private void add(Entry entry) {
        entries.addLast(entry);
        count(entry.match(), 1);
        if (!changing) {
            first = first == null ? entry.match() : first;
            span = span == null ? entry.match().time() : span.span(entry.match().time());
        }
    }

    private void count(Match match, int change) {
        size += change;
        step.allowance().hold(change);
        totals.forEach((statistic, total) -> total.count(Values.number(match.value(statistic.path())), change));
    }

    void removeOldest() {
        count(entries.removeFirst().match(), -1);
    }

    @SuppressWarnings("ReferenceEquality") // Each entry has a match of its own.
    void remove(Match match) {
        if (entries.getFirst().match() == match) {
            removeOldest();
        } else {
            retain(other -> other != match);
        }
    }

    void retain(Predicate<Match> test) {
        for (int left = entries.size(); left > 0; left--) {
            Entry entry = entries.removeFirst();
            if (test.test(entry.match())) {
                entries.addLast(entry);
            } else {
                count(entry.match(), -1);
            }
        }
    }

    /** Drops what has reached an age, unless that is 0. */
    void expire(long age) {
        while (age > 0 && !entries.isEmpty() && step.now() - entries.getFirst().arrival() >= age) {
            removeOldest();
        }
    }

    void clear() {
        step.allowance().hold(-entries.size());
        entries.clear();
        size = 0;
        first = null;
        span = null;
        for (SelectFunction function : pattern.selectFunctions()) {
            if (function.selection() instanceof Selection.Statistic statistic) {
                totals.put(statistic, new Totals(statistic.figure(), changing));
            }
        }
    }

    long size() {
        return size;
    }

    @Nullable
    Match oldest() {
        return first != null || entries.isEmpty() ? first : entries.getFirst().match();
    }

    @Nullable
    Match newest() {
        return entries.isEmpty() ? null : entries.getLast().match();
    }

    List<Match> matches() {
        return entries.stream().map(Entry::match).toList();
    }

    Totals totals(Selection.Statistic statistic) {
        return Objects.requireNonNull(totals.get(statistic));
    }

    List<Event> causes() {
        List<Event> all = entries.stream()
                .skip(Math.max(0, entries.size() - MAX_CAUSES))
                .flatMap(entry -> entry.match().events().stream())
                .toList();
        return all.subList(Math.max(0, all.size() - MAX_CAUSES), all.size());
    }

    /** Widens a time to that of all events. */
    Interval span(Interval time) {
        return span != null
                ? span.span(time)
                : entries.stream().map(entry -> entry.match().time()).reduce(time, Interval::span);
    }

    Map<String, Object> save(EventTable events) {
        Map<String, Object> state = new LinkedHashMap<>();
        List<Object> saved = new ArrayList<>();
        for (Entry entry : entries) {
            Map<String, Object> fields = events.save(entry.match());
            fields.put("arrival", entry.arrival());
            saved.add(fields);
        }
        state.put("entries", saved);
        if (first != null && span != null) {
            state.put("size", size);
            state.put("first", events.save(first));
            state.put("span", Values.save(span));
            state.put("totals", totals.values().stream().map(Totals::save).toList());
        }
        return state;
    }

    void restore(Saved state, EventTable events) {
        for (Saved entry : state.parts("entries")) {
            add(new Entry(events.match(pattern.names(), entry), entry.number("arrival")));
        }
        if (state.has("first")) {
            size = state.number("size");
            first = events.match(pattern.names(), state.part("first"));
            span = (Interval) Values.restore(state.get("span"));
            Iterator<Saved> saved = state.parts("totals").iterator();
            totals.values().forEach(total -> total.restore(saved.next()));
        }
    }
}
