package org.fovea.eml.internal.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.event.Message;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.SelectFunction;
import org.fovea.eml.internal.model.Selection;
import org.fovea.eml.internal.model.Trigger;
import org.fovea.eml.internal.model.View;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** Runs a pattern's select functions, and hands on the events that they make. */
final class Selector {
    private final EventPattern pattern;
    private final Step step;

    /**
     * One occasion to select.
     *
     * @param singles what the functions that concern one event run for
     * @param time the time that the results take
     */
    private record Occasion(
            Content content, List<Match> singles, @Nullable Interval time, boolean allAreCauses) {}

    Selector(EventPattern pattern, Step step) {
        this.pattern = pattern;
        this.step = step;
    }

    void select(Content content, View.Focus focus, boolean byTheClock) {
        Match newest = content.newest();
        boolean onlyNewest = focus == View.Focus.LAST && newest != null;
        Content seen = onlyNewest ? Content.changing(pattern, step) : content;
        if (onlyNewest) {
            seen.add(Objects.requireNonNull(newest));
        }
        List<Match> singles = focus == View.Focus.EACH || newest == null ? content.matches() : List.of(newest);
        Interval time = byTheClock || newest == null ? Interval.at(step.now()) : null;
        run(new Occasion(seen, singles, time, focus == View.Focus.REPETITION), content.size());
        if (onlyNewest) {
            seen.clear();
        }
    }

    /** Aggregates see what remains, and the other functions each event that has left. */
    void selectReleased(Content content, List<Match> released, boolean byTheClock) {
        Interval time = byTheClock || content.size() == 0 ? Interval.at(step.now()) : null;
        run(new Occasion(content, released, time, false), content.size());
    }

    private void run(Occasion occasion, long viewCount) {
        Match newest = occasion.content().newest();
        if (newest == null) {
            Event nothing = Event.external("", Interval.at(step.now()), Map.of(), Message.NONE);
            newest = Match.of(pattern.names(), nothing);
        }
        if (!pattern.guard().onSelection().holds(step.scope(newest, viewCount))) {
            return;
        }
        for (int number = 0; number < pattern.selectFunctions().size(); number++) {
            SelectFunction function = pattern.selectFunctions().get(number);
            if (function.selection().isAggregate()) {
                publish(number, occasion, newest, aggregate(function, occasion.content()), null);
                continue;
            }
            for (Match match : occasion.singles()) {
                if (function.selection() instanceof Selection.Value value) {
                    publish(number, occasion, match, value.expression().evaluate(step.scope(match, viewCount)), null);
                } else if (function.selection() instanceof Selection.WholeEvent whole) {
                    Event event = match.named(whole.name());
                    publish(number, occasion, match, event == null ? null : event.property(Event.VALUE), event);
                }
            }
        }
    }

    private @Nullable Object aggregate(SelectFunction function, Content content) {
        Selection selection = function.selection();
        if (selection instanceof Selection.Statistic statistic) {
            return content.totals(statistic).result(function.position(), step.problems());
        }
        if (selection instanceof Selection.First first) {
            Match oldest = content.oldest();
            return oldest == null ? null : oldest.value(first.path());
        }
        if (selection instanceof Selection.Custom custom) {
            return Extensions.call(
                    () -> Values.of(custom.function().select(List.copyOf(content.matches()))),
                    function.position(),
                    step.problems());
        }
        return Quantity.count(content.size());
    }

    /** Makes the new event of a value, or of an event that was selected whole. */
    private void publish(int number, Occasion occasion, Match match, @Nullable Object value, @Nullable Event whole) {
        SelectFunction function = pattern.selectFunctions().get(number);
        if ((whole == null && !Values.isDefined(value)) || !step.admitsResult(function.position())) {
            return;
        }
        Interval time = whole != null
                ? whole.time()
                : Objects.requireNonNullElse(occasion.time(), match.trigger().time());
        List<Event> causes = whole == null ? List.of() : whole.causes();
        if (function.causality()) {
            boolean all = function.selection().isAggregate() || occasion.allAreCauses();
            causes = all ? occasion.content().causes() : match.events();
            time = all ? occasion.content().span(time) : time.span(match.time());
        }
        Event event = whole == null
                ? new Event(
                        step.nextId(),
                        node(match),
                        time,
                        properties(function, Objects.requireNonNull(value)),
                        Message.NONE,
                        causes)
                : new Event(step.nextId(), whole.node(), time, properties(function, whole), whole.message(), causes);
        if (function.isOutput()) {
            step.put(new Output(function.outputName(), pattern.id(), event, value));
        }
        step.add(new Step.Result(new Trigger.Reference(pattern.id(), number), event));
        if (value != null && function.selection() instanceof Selection.Value selection) {
            selection.updates().forEach(parameter -> step.add(new Step.Update(parameter, value, event)));
        }
    }

    /** A timer's event is about no node, so that of its partner counts. */
    private static String node(Match match) {
        String node = match.trigger().node();
        return node.isEmpty() ? match.events().stream().map(Event::node).collect(Collectors.joining()) : node;
    }

    private static Map<String, Object> properties(SelectFunction function, Object value) {
        if (value instanceof Place && !function.attribute().equals(Event.GEOMETRY)) {
            return new TreeMap<>(Map.of(function.attribute(), value, Event.GEOMETRY, value));
        }
        return Map.of(function.attribute(), value);
    }

    private static Map<String, Object> properties(SelectFunction function, Event whole) {
        if (function.attribute().equals(Event.VALUE)) {
            return whole.properties();
        }
        Map<String, Object> properties = new LinkedHashMap<>(whole.properties());
        Object value = properties.get(Event.VALUE);
        if (value != null) {
            properties.put(function.attribute(), value);
        }
        return properties;
    }
}
