package org.fovea.score.internal.attacks;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.score.internal.Scorer;
import org.fovea.score.internal.Scores;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Run;
import org.fovea.score.internal.input.Situation;

/** Checks that traced paths are routes of the intact network, which needs no list of what happened. */
public final class RouteScorer implements Scorer {
    @Override
    public String reads() {
        return "routes: source, target and path";
    }

    @Override
    public boolean accepts(Reference reference) {
        return reference.has("source") && reference.has("target") && reference.has("path");
    }

    @Override
    public void score(Run run, Reference reference, Scores scores) {
        run.require("paths");
        Set<List<String>> routes = reference.rows().stream()
                .filter(row -> !row.has("failed_link") || row.is("failed_link", "none"))
                .map(row -> row.nodes("path"))
                .collect(Collectors.toSet());
        int right = 0;
        int wrong = 0;
        for (Situation situation : run.reported()) {
            for (List<String> path : Trace.of(List.of(situation)).paths()) {
                if (routes.contains(path)) {
                    right++;
                } else {
                    wrong++;
                    scores.note("Situation " + situation.number() + ": " + String.join(">", path) + " is no route");
                }
            }
        }
        scores.section("routes")
                .put("precision", (double) right / (right + wrong))
                .put("right", right)
                .put("wrong", wrong);
    }
}
