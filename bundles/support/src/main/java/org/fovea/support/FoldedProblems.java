package org.fovea.support;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.results.Output;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.SourcePosition;

/** Templates' errors, folded into one record for each place. One thread. */
public final class FoldedProblems {
    private final Map<SourcePosition, RunSummary.FoldedProblem> byPlace = new LinkedHashMap<>();
    private final int mostPlaces;

    /** Beyond this many places, the one that has been quiet longest is dropped. */
    public FoldedProblems(int mostPlaces) {
        this.mostPlaces = mostPlaces;
    }

    /** True for the first at its place. */
    public boolean add(Output.Problem problem) {
        RunSummary.FoldedProblem earlier = byPlace.remove(problem.position());
        byPlace.put(
                problem.position(),
                earlier == null
                        ? new RunSummary.FoldedProblem(problem, 1)
                        : new RunSummary.FoldedProblem(earlier.first(), earlier.count() + 1));
        if (byPlace.size() > mostPlaces) {
            byPlace.remove(byPlace.keySet().iterator().next());
        }
        return earlier == null;
    }

    /** By their first time, and then by place. */
    public List<RunSummary.FoldedProblem> list() {
        return byPlace.values().stream()
                .sorted(Comparator.comparingLong((RunSummary.FoldedProblem folded) ->
                                folded.first().time())
                        .thenComparing(folded -> folded.first().position().toString(), NaturalOrder::compare))
                .toList();
    }
}
