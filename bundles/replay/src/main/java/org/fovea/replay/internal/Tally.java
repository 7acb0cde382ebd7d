package org.fovea.replay.internal;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.results.FoldedProblems;
import org.fovea.api.results.Output;
import org.fovea.api.results.Output.Classified.Classification;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary.FoldedProblem;

/** Counts output for the summary. Errors at one place fold into one record. */
final class Tally implements ResultReceiver {
    private final Map<Classification, Long> indications = zeros(Classification.class);
    private final Map<Output.Result.Type, Long> results = zeros(Output.Result.Type.class);
    private final FoldedProblems problems = new FoldedProblems(Integer.MAX_VALUE);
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
        }
    }

    Map<Classification, Long> indications() {
        return indications;
    }

    Map<Output.Result.Type, Long> results() {
        return results;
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
