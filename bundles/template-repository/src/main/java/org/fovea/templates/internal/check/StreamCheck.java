package org.fovea.templates.internal.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Diagnostics;
import org.jspecify.annotations.Nullable;

/** Finds interim streams of one builder that nothing publishes, and those that feed themselves. */
final class StreamCheck {
    private final TemplateSyntax syntax;
    private final Diagnostics diagnostics;
    private final List<Edge> edges = new ArrayList<>();
    private final Set<String> loopVariables = new HashSet<>();

    /**
     * A rule that reads one stream and publishes another. Streams are told apart by name and by where their owner comes
     * from, so that passing a stream from children up to parents is no cycle.
     */
    private record Edge(String from, String to, RuleText.Input input, String toName, boolean conditional) {}

    StreamCheck(TemplateSyntax syntax, Diagnostics diagnostics) {
        this.syntax = syntax;
        this.diagnostics = diagnostics;
    }

    void check(Statement.Builder builder) {
        collect(builder.operations(), new HashMap<>(), false);
        List<Operation.Rule> rules = Walk.rules(builder);
        List<Operation.Output> outputs = rules.stream()
                .map(Operation.Rule::output)
                .filter(Objects::nonNull)
                .toList();
        for (Operation.Rule rule : rules) {
            rule.text().inputs().stream()
                    .filter(input -> !input.external())
                    .forEach(input -> published(input, outputs));
        }
        Set<String> inCycle = new HashSet<>();
        for (Edge edge : edges) {
            List<Edge> cycle = new ArrayList<>(List.of(edge));
            if (!inCycle.contains(edge.from()) && leadsTo(edge.from(), cycle, new HashSet<>())) {
                cycle.forEach(step -> inCycle.add(step.from()));
                report(cycle);
            }
        }
    }

    private void collect(List<Operation> operations, Map<String, String> origins, boolean conditional) {
        for (Operation operation : operations) {
            if (operation instanceof Operation.Lookup lookup) {
                origins.put(
                        lookup.target().name(),
                        "assigned at " + lookup.target().at().position());
            } else if (operation instanceof Operation.SetOperation set) {
                origins.put(
                        set.target().name(), "assigned at " + set.target().at().position());
            } else if (operation instanceof Operation.ForEach loop) {
                Map<String, String> inner = new HashMap<>(origins);
                inner.put(
                        loop.element().name(),
                        loop.grouping() + " in " + origin(loop.source().name(), origins));
                loopVariables.add(loop.element().name());
                collect(loop.body(), inner, conditional);
            } else if (operation instanceof Operation.Conditional choice) {
                choice.branches().forEach(branch -> collect(branch.body(), origins, true));
                collect(choice.otherwise(), origins, true);
            } else if (operation instanceof Operation.Rule rule && rule.output() != null) {
                Value.Variable owner = rule.output().owner();
                String name = rule.output().name().text();
                String to = origin(owner == null ? null : owner.name(), origins) + "." + name;
                rule.text().inputs().stream()
                        .filter(input -> !input.external())
                        .forEach(input -> edges.add(new Edge(
                                origin(input.owner(), origins) + "." + input.name(), to, input, name, conditional)));
            }
        }
    }

    private static String origin(@Nullable String variable, Map<String, String> origins) {
        return variable == null ? "" : origins.getOrDefault(variable, variable);
    }

    private void published(RuleText.Input input, List<Operation.Output> outputs) {
        String name = input.name();
        List<Operation.Output> namesakes = outputs.stream()
                .filter(output -> output.name().text().equals(name))
                .toList();
        if (namesakes.stream().anyMatch(output -> (output.owner() == null) == (input.owner() == null))
                || (input.owner() == null && syntax.aliases().contains(name))
                || ((syntax.mayHaveLost("publishes") || syntax.mayHaveLost("watch")) && syntax.mayHaveLost(name))) {
            return;
        }
        String hint;
        if (syntax.isStreamAlias(name)) {
            hint = "for a node's events of a watched stream, write $${{node?" + name + "}}";
        } else if (syntax.aliases().contains(name)) {
            hint = "a watched template is one stream for all nodes; write $${{" + name + "}}";
        } else if (!namesakes.isEmpty()) {
            hint = input.owner() == null
                    ? "it is published for a node; write $${{node." + name + "}}"
                    : "it is published without a node; write $${{" + name + "}}";
        } else if (input.owner() == null && loopVariables.contains("$$" + name)) {
            hint = "for a node's readings, write $${{" + name + "?Measurement}}";
        } else {
            hint = diagnostics.didYouMean(
                    name,
                    Stream.concat(outputs.stream().map(output -> output.name().text()), syntax.aliases().stream())
                            .toList());
        }
        if (hint == null && input.owner() != null) {
            hint = "for a node's readings, write $${{" + input.owner().substring(2) + "?" + name + "}}";
        }
        diagnostics.error(input.at(), "unknown-stream", "no rule of this builder publishes the stream " + name, hint);
    }

    private boolean leadsTo(String goal, List<Edge> path, Set<String> seen) {
        String here = path.get(path.size() - 1).to();
        if (here.equals(goal)) {
            return true;
        }
        if (seen.add(here)) {
            for (Edge edge : edges) {
                if (edge.from().equals(here)) {
                    path.add(edge);
                    if (leadsTo(goal, path, seen)) {
                        return true;
                    }
                    path.remove(path.size() - 1);
                }
            }
        }
        return false;
    }

    private void report(List<Edge> cycle) {
        RuleText.Input first = cycle.get(0).input();
        String route = first.name()
                + cycle.stream().map(edge -> " -> " + edge.toName()).collect(Collectors.joining());
        String hint = "a rule cannot read what depends on its own output";
        if (cycle.size() > 1 && cycle.stream().filter(Edge::conditional).count() > 1) {
            diagnostics.warning(first.at(), "stream-cycle", "these interim streams may form a cycle: " + route, hint);
        } else if (cycle.size() > 1 || !cycle.get(0).conditional() || first.owner() == null) {
            diagnostics.error(first.at(), "stream-cycle", "these interim streams form a cycle: " + route, hint);
        }
    }
}
