package org.fovea.api.results;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fovea.api.events.Rejects;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.replay.KnowledgeChange;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/**
 * A replay in figures.
 *
 * @param situations how many identities there were, so one that was resumed counts once
 * @param problems templates' errors, folded by their place
 * @param components the version of each part of the runtime, by name
 * @param inputs the SHA-256 of each input file, by name
 * @param warnings those that concern no template
 */
public record RunSummary(
        long events,
        Rejects rejects,
        Map<Output.Classified.Classification, Long> indications,
        Map<Output.Result.Type, Long> results,
        long situations,
        long iterations,
        List<Template> templates,
        List<Program> programs,
        List<FoldedProblem> problems,
        Map<String, Duration> stages,
        Map<String, String> components,
        Map<String, String> inputs,
        List<KnowledgeChange> knowledgeChanges,
        List<Diagnostic> warnings) {

    public List<Rule> rules() {
        return templates.stream().flatMap(template -> template.rules().stream()).toList();
    }

    public int compilations() {
        return rules().stream().mapToInt(Rule::compilations).sum();
    }

    /** How many rule statements each engine took, by its name. */
    public Map<String, Long> rulesPerEngine() {
        return rules().stream().collect(Collectors.groupingBy(Rule::engine, TreeMap::new, Collectors.counting()));
    }

    /** How many lines the programs wrote to a log, by their subject. */
    public Map<String, Long> lines(Log log) {
        Map<String, Long> counts = new TreeMap<>(NaturalOrder::compare);
        programs.forEach(program -> program.lines()
                .getOrDefault(log, Map.of())
                .forEach((subject, count) -> counts.merge(subject, count, Long::sum)));
        return counts;
    }

    /**
     * A program as it ran.
     *
     * @param lines how many it wrote, by log and subject
     */
    public record Program(
            String name,
            ProgramKind kind,
            Map<String, Object> parameters,
            Map<Log, Map<String, Long>> lines,
            List<Diagnostic> warnings) {}

    /** A template as it ran. */
    public record Template(String name, Map<String, Object> parameters, List<Rule> rules, List<Diagnostic> warnings) {}

    /**
     * Which engine took a rule statement.
     *
     * @param declined why a faster engine did not
     */
    public record Rule(
            SourcePosition position,
            int phase,
            String engine,
            @Nullable String declined,
            int compilations) {}

    /** The first error at one place in a template, and how many there were. */
    public record FoldedProblem(Output.Problem first, long count) {}
}
