package org.fovea.replay.internal;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.results.Output.Classified.Classification;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary.FoldedProblem;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.fovea.support.FoldedProblems;

/** Counts output for the summary. Errors at one place fold into one record. */
final class Tally implements ResultReceiver {
    private final Map<Classification, Long> indications = zeros(Classification.class);
    private final Map<Output.Result.Type, Long> results = zeros(Output.Result.Type.class);
    private final FoldedProblems problems = new FoldedProblems(Integer.MAX_VALUE);
    private final Map<String, Map<Log, Map<String, Long>>> lines = new HashMap<>();
    private final Map<SourcePosition, Diagnostic> warnings = new LinkedHashMap<>();
    private long situations;

    Tally() {
        // No operator takes part in a replay.
        results.remove(Output.Result.Type.CLOSED);
    }

    @Override
    public void receive(Output output) {
        if (output instanceof Output.Classified classified) {
            indications.merge(classified.classification(), 1L, Long::sum);
        } else if (output instanceof Output.Result result) {
            results.merge(result.type(), 1L, Long::sum);
            situations += result.sequence() == 1 ? 1 : 0;
        } else if (output instanceof Output.Problem problem) {
            problems.add(problem);
        } else if (output instanceof Output.Warned warned) {
            warnings.putIfAbsent(warned.warning().position(), warned.warning());
        } else if (output instanceof Output.Logged line) {
            lines.computeIfAbsent(line.template(), first -> new EnumMap<>(Log.class))
                    .computeIfAbsent(line.log(), first -> new LinkedHashMap<>())
                    .merge(line.subject(), 1L, Long::sum);
        }
    }

    Map<Classification, Long> indications() {
        return indications;
    }

    Map<Output.Result.Type, Long> results() {
        return results;
    }

    /** A program's, by log and subject. */
    Map<Log, Map<String, Long>> lines(String program) {
        return lines.getOrDefault(program, Map.of());
    }

    /** The first at each place. */
    List<Diagnostic> warnings() {
        return List.copyOf(warnings.values());
    }

    /** In order of their first time. */
    List<FoldedProblem> problems() {
        return problems.list();
    }

    /** Each has a first result, since a replay ends them all. */
    long situations() {
        return situations;
    }

    private static <K extends Enum<K>> Map<K, Long> zeros(Class<K> kind) {
        Map<K, Long> counts = new EnumMap<>(kind);
        Arrays.stream(kind.getEnumConstants()).forEach(key -> counts.put(key, 0L));
        return counts;
    }
}
