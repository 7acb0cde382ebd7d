package org.fovea.api.processing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;

/**
 * Who watches whose derived stream. A name that only appears as watched stands for a silent stream.
 *
 * @param watches the streams that each writer reads, by its name
 */
public record Dependencies(Map<String, List<String>> watches) {
    /** The code of a cycle. */
    public static final String CYCLE = "template-cycle";

    /** The code of a watched template that is not there. */
    public static final String UNKNOWN = "unknown-template";

    public static Dependencies of(Collection<ScenarioTemplate> templates) {
        return new Dependencies(templates.stream()
                .collect(Collectors.toMap(
                        ScenarioTemplate::name,
                        template -> template.inputs().stream()
                                .map(DerivedInput::stream)
                                .toList())));
    }

    /** At each step, the first name in natural order whose inputs have all come. There must be no cycle. */
    public List<String> order() {
        Set<String> left = new TreeSet<>(NaturalOrder::compare);
        left.addAll(watches.keySet());
        List<String> order = new ArrayList<>();
        while (!left.isEmpty()) {
            String next = left.stream()
                    .filter(name -> inputsOf(name).stream().noneMatch(left::contains))
                    .findFirst()
                    .orElseThrow();
            left.remove(next);
            order.add(next);
        }
        return order;
    }

    /** Throws an InputException that names the shortest cycle through the first input that closes one. */
    public void requireNoCycle(ScenarioTemplate template) {
        for (DerivedInput input : template.inputs()) {
            List<String> back = route(input.stream(), template.name());
            if (!back.isEmpty()) {
                throw new InputException(cycle(input.position(), template.name(), back));
            }
        }
    }

    /** The mistake of a template whose input leads back to it through these, of which it is the last. */
    public static Diagnostic cycle(SourcePosition position, String template, List<String> back) {
        String route = back.stream().map(name -> '"' + name + '"').collect(Collectors.joining(", which watches "));
        return Diagnostic.error(position, CYCLE, "this is a cycle: \"" + template + "\" watches " + route)
                .suggest("a template cannot watch what depends on its own results");
    }

    /** A mistake for each input of a template that nothing here writes. */
    public List<Diagnostic> unknownInputs(ScenarioTemplate template, Diagnostic.Severity severity, String remedy) {
        List<String> others = watches.keySet().stream()
                .filter(name -> !name.equals(template.name()))
                .sorted()
                .toList();
        return template.inputs().stream()
                .filter(input -> !watches.containsKey(input.stream()))
                .map(input -> new Diagnostic(
                        severity,
                        input.position(),
                        UNKNOWN,
                        "there is no template \"" + input.stream() + "\" to watch",
                        Objects.requireNonNullElse(Spelling.didYouMean(input.stream(), others), remedy)))
                .toList();
    }

    /** With both ends; empty if there is none. */
    private List<String> route(String from, String to) {
        Set<String> seen = new HashSet<>(List.of(from));
        Queue<List<String>> open = new ArrayDeque<>(List.of(List.of(from)));
        while (!open.isEmpty()) {
            List<String> route = open.remove();
            String last = route.get(route.size() - 1);
            if (last.equals(to)) {
                return route;
            }
            inputsOf(last).stream()
                    .filter(seen::add)
                    .forEach(next -> open.add(
                            Stream.concat(route.stream(), Stream.of(next)).toList()));
        }
        return List.of();
    }

    private List<String> inputsOf(String name) {
        return watches.getOrDefault(name, List.of());
    }
}
