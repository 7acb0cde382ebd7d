package org.fovea.cli.internal.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.fovea.api.events.Rejects;
import org.fovea.api.model.Times;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.report.Reports;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.Diagnostic;

/** A run's summary for a person. */
public final class SummaryText {
    private static final int STREAMS_NAMED = 3;
    private static final int SUBJECTS_NAMED = 8;

    private SummaryText() {}

    static List<String> lines(RunSummary summary, Path out) {
        List<String> lines = new ArrayList<>(List.of(count(summary.events(), "event")));
        List<String> places = new ArrayList<>();
        if (!summary.templates().isEmpty()) {
            lines.addAll(ofTemplates(summary));
            places.add("Results are in " + out.resolve(Log.RESULTS.fileName()));
        }
        if (has(summary, Log.RESPONSES)) {
            lines.add(ofLog(summary.lines(Log.RESPONSES), "response", "responses"));
            places.add("Responses are in " + out.resolve(Log.RESPONSES.fileName()));
        }
        if (has(summary, Log.MATCHES)) {
            lines.add(ofLog(summary.lines(Log.MATCHES), "match", "matches"));
            places.add("Matches are in " + out.resolve(Log.MATCHES.fileName()));
        }
        lines.addAll(places);
        Path report = out.resolve(Reports.FILE_NAME);
        if (Files.exists(report)) {
            lines.add("The report is " + report);
        }
        return lines;
    }

    /** Whether a program wrote to a log, or was meant to. */
    private static boolean has(RunSummary summary, Log log) {
        return !summary.lines(log).isEmpty()
                || summary.programs().stream()
                        .anyMatch(program -> (program.kind() == ProgramKind.APPLICATION) == (log == Log.RESPONSES));
    }

    private static String ofLog(Map<String, Long> counts, String one, String several) {
        long total = counts.values().stream().mapToLong(Long::longValue).sum();
        StringJoiner parts =
                new StringJoiner(", ", ": ", counts.size() > SUBJECTS_NAMED ? ", ..." : "").setEmptyValue("");
        counts.entrySet().stream()
                .filter(entry -> !entry.getKey().isBlank())
                .limit(SUBJECTS_NAMED)
                .forEach(entry -> parts.add(String.format(
                        Locale.ROOT, "%,d %s", entry.getValue(), entry.getKey().replaceAll("\\p{Cc}", "?"))));
        return String.format(Locale.ROOT, "%,d %s", total, total == 1 ? one : several) + parts;
    }

    private static List<String> ofTemplates(RunSummary summary) {
        Map<Output.Result.Type, Long> endings = new EnumMap<>(summary.results());
        long interim = Objects.requireNonNullElse(endings.remove(Output.Result.Type.INTERIM), 0L);
        long indications = summary.indications().values().stream()
                .mapToLong(Long::longValue)
                .sum();
        List<String> lines = new ArrayList<>();
        lines.add(count(indications, "indication") + breakdown(summary.indications()));
        long resumed = endings.values().stream().mapToLong(Long::longValue).sum() - summary.situations();
        lines.add(count(summary.situations(), "situation")
                + (resumed > 0 ? ", resumed " + count(resumed, "time") : "")
                + breakdown(endings));
        lines.add(count(summary.iterations(), "iteration") + ", " + count(interim, "interim result"));
        lines.add(count(summary.rules().size(), "rule") + breakdown(summary.rulesPerEngine()));

        return lines;
    }

    /** Warnings and errors, for standard error. */
    public static List<String> complaints(RunSummary summary) {
        List<String> lines = new ArrayList<>();
        summary.templates().forEach(template -> template.warnings().forEach(warning -> lines.add(warning.render())));
        summary.programs().forEach(program -> program.warnings().forEach(warning -> lines.add(warning.render())));
        summary.warnings().forEach(warning -> lines.add(warning.render()));
        Rejects rejects = summary.rejects();
        if (rejects.badRows() > 0) {
            lines.add("warning: skipped " + count(rejects.badRows(), "bad row") + ", listed in the output folder");
        }
        if (rejects.undeclaredReadings() > 0) {
            Set<String> streams = rejects.undeclaredStreams().keySet();
            lines.add("warning: left out " + count(rejects.undeclaredReadings(), "reading")
                    + " of streams that the knowledge does not declare"
                    + (summary.programs().isEmpty() ? ": " : " and no program reads: ")
                    + streams.stream().limit(STREAMS_NAMED).collect(Collectors.joining(", "))
                    + (streams.size() > STREAMS_NAMED ? " and others, named in summary.json" : ""));
        }
        summary.problems().forEach(folded -> lines.add(describe(folded)));
        return lines;
    }

    public static String describe(RunSummary.FoldedProblem folded) {
        Output.Problem first = folded.first();
        String when = (folded.count() == 1 ? "at " : count(folded.count(), "time") + ", first at ")
                + Times.format(first.time());
        return Diagnostic.error(
                        first.position(),
                        first.phase() == Output.Problem.PROGRAM ? "program" : "phase-" + first.phase(),
                        first.problem() + " (" + when + ")")
                .render();
    }

    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String word(Object name) {
        return name.toString().toLowerCase(Locale.ROOT);
    }

    private static String breakdown(Map<?, Long> counts) {
        StringJoiner parts = new StringJoiner(", ", ": ", "").setEmptyValue("");
        counts.forEach((kind, number) -> {
            if (number > 0) {
                parts.add(String.format(Locale.ROOT, "%,d %s", number, word(kind)));
            }
        });
        return parts.toString();
    }
}
