package org.fovea.eml.internal.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Guard;

/** The patterns of a document, in its order. All references hold, and there is no cycle. */
public record Network(List<EventPattern> patterns) {
    /** Where all observations arrive. */
    public static final String INPUT = Match.INPUT;

    /** The name of the output of a bare filter. */
    public static final String OUTPUT = "output";

    /** One pattern that puts out each event that passes the guard. */
    public static Network of(Guard guard, SourcePosition position) {
        SelectFunction select =
                new SelectFunction("", OUTPUT, Event.VALUE, false, new Selection.WholeEvent(INPUT), position);
        return new Network(List.of(new EventPattern(
                "filter",
                "",
                new Trigger.External(INPUT),
                Match.Names.of(INPUT),
                guard,
                View.ALL,
                List.of(select),
                position)));
    }

    public NavigableSet<String> inputs() {
        NavigableSet<String> inputs = new TreeSet<>();
        for (EventPattern pattern : patterns) {
            if (pattern.trigger() instanceof Trigger.External external) {
                inputs.add(external.input());
            }
        }
        return inputs;
    }

    /** Each output's name, with the first place that names it. */
    public Map<String, SourcePosition> outputs() {
        Map<String, SourcePosition> outputs = new LinkedHashMap<>();
        patterns.stream()
                .flatMap(pattern -> pattern.selectFunctions().stream())
                .filter(SelectFunction::isOutput)
                .forEach(function -> outputs.putIfAbsent(function.outputName(), function.position()));
        return outputs;
    }

    /** The inputs whose events can bear on an output. */
    public NavigableSet<String> inputsOf(String output) {
        Map<String, EventPattern> byId =
                patterns.stream().collect(Collectors.toMap(EventPattern::id, pattern -> pattern));
        Deque<EventPattern> open = patterns.stream()
                .filter(pattern -> pattern.selectFunctions().stream()
                        .anyMatch(function -> function.outputName().equals(output)))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Map<String, EventPattern> upstream = new HashMap<>();
        while (!open.isEmpty()) {
            EventPattern next = open.remove();
            if (next.view() instanceof View.Generic) {
                // Any pattern may set its parameters.
                return inputs();
            }
            if (upstream.put(next.id(), next) == null) {
                next.trigger()
                        .operands()
                        .forEach(operand -> open.add(Objects.requireNonNull(byId.get(operand.pattern()))));
            }
        }
        return new Network(List.copyOf(upstream.values())).inputs();
    }
}
