package org.fovea.results.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.model.Times;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.results.RunSummary;

/** The fields of summary.json. */
final class SummaryFormat {
    /** The version of the whole output folder's format. */
    private static final int FORMAT_VERSION = 1;

    private SummaryFormat() {}

    static Fields of(RunSummary summary) {
        List<Fields> changes = summary.knowledgeChanges().stream()
                .map(change ->
                        new Fields().with("time", Times.seconds(change.time())).with("files", change.files()))
                .toList();
        Fields seconds = new Fields();
        summary.stages().forEach((stage, time) -> seconds.with(stage, time.toMillis() / 1000.0));
        return new Fields()
                .with("formatVersion", FORMAT_VERSION)
                .with("events", summary.events())
                .with("rejectedEvents", summary.rejects().total())
                .with("badRows", summary.rejects().badRows())
                .with("undeclaredReadings", summary.rejects().undeclaredReadings())
                .with("undeclaredStreams", summary.rejects().undeclaredStreams())
                .with("indications", summary.indications())
                .with("situations", summary.situations())
                .with("iterations", summary.iterations())
                .with("results", summary.results())
                .with("responses", total(summary.lines(Log.RESPONSES)))
                .with("matches", total(summary.lines(Log.MATCHES)))
                .with(
                        "errors",
                        summary.problems().stream().map(SummaryFormat::problem).toList())
                .with("compilations", summary.compilations())
                .with("rulesPerEngine", summary.rulesPerEngine())
                .with(
                        "templates",
                        summary.templates().stream()
                                .map(SummaryFormat::template)
                                .toList())
                .with(
                        "programs",
                        summary.programs().stream().map(SummaryFormat::program).toList())
                .with("seconds", seconds)
                .with("components", summary.components())
                .with("inputs", summary.inputs())
                .with("knowledgeChanges", changes.isEmpty() ? null : changes);
    }

    private static Fields problem(RunSummary.FoldedProblem folded) {
        Output.Problem first = folded.first();
        boolean ofProgram = first.phase() == Output.Problem.PROGRAM;
        return new Fields()
                .with(ofProgram ? "program" : "template", first.template())
                .with("phase", ofProgram ? null : first.phase())
                .with("place", first.position())
                .with("message", first.problem())
                .with("firstTime", Times.seconds(first.time()))
                .with("count", folded.count());
    }

    private static Fields template(RunSummary.Template template) {
        Fields parameters = new Fields();
        new TreeMap<>(template.parameters())
                .forEach((name, value) -> parameters.with(name.substring("$$".length()), value));
        return new Fields()
                .with("name", template.name())
                .with("parameters", parameters)
                .with(
                        "rules",
                        template.rules().stream().map(SummaryFormat::rule).toList());
    }

    private static Fields program(RunSummary.Program program) {
        return new Fields()
                .with("name", program.name())
                .with("kind", program.kind())
                .with("parameters", new TreeMap<>(program.parameters()))
                .with("responses", program.lines().getOrDefault(Log.RESPONSES, Map.of()))
                .with("matches", program.lines().getOrDefault(Log.MATCHES, Map.of()));
    }

    private static long total(Map<String, Long> counts) {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    private static Fields rule(RunSummary.Rule rule) {
        return new Fields()
                .with("place", rule.position())
                .with("phase", rule.phase())
                .with("engine", rule.engine())
                .with("declined", rule.declined())
                .with("compilations", rule.compilations());
    }
}
