package org.fovea.score.internal.links;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.fovea.score.internal.Detection;
import org.fovea.score.internal.Scorer;
import org.fovea.score.internal.Scores;
import org.fovea.score.internal.Tally;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Row;
import org.fovea.score.internal.input.Run;
import org.fovea.score.internal.input.Situation;

/** Holds root causes and their alarms against a simulator's truth, or against a log of what was done to ports. */
public final class FailureScorer implements Scorer {
    private static final Pattern REPAIR =
            Pattern.compile("(?i)(?<![a-z])(enabl|restor|repair|no[-_ ]?shut|unshut|up(?![a-z]))");

    @Override
    public String reads() {
        return "link failures: time, event, device and interface";
    }

    @Override
    public boolean accepts(Reference reference) {
        return reference.isTruthOf("link-failure")
                || (reference.has("time")
                        && reference.has("event")
                        && reference.has("device", "router")
                        && reference.has("interface", "port"));
    }

    @Override
    public void score(Run run, Reference reference, Scores scores) {
        run.require("rootCause");
        List<Failure> failures = reference.rows("link-failure").stream()
                .filter(row -> reference.isTruth() || isFailure(row))
                .map(Failure::of)
                .toList();
        Detection<Failure> detection = Detection.match(failures, run.reported(), Failure::fits);
        detection.writeTo(scores, true);
        int right = 0;
        Tally alarms = new Tally();
        for (Map.Entry<Failure, List<Situation>> match : detection.found().entrySet()) {
            Failure failure = match.getKey();
            Optional<Situation> first = match.getValue().stream().findFirst();
            if (first.map(Failure::rootCauseOf)
                    .filter(failure.causes()::contains)
                    .isPresent()) {
                right++;
            } else if (first.isPresent()) {
                scores.note("Put " + failure.label() + " down to " + Failure.rootCauseOf(first.get()));
            }
            Set<String> claimed = new HashSet<>(first.map(Failure::alarmsOf).orElse(Set.of()));
            claimed.removeAll(failure.alsoAffected());
            alarms.add(claimed, failure.alarms());
        }
        scores.section("rootCauses").put("right", right).put("of", failures.size());
        if (reference.isTruth()) {
            detection.unmatched().forEach(situation -> alarms.add(Failure.alarmsOf(situation), Set.of()));
            alarms.writeTo(scores.section("alarms"));
        }
    }

    private static boolean isFailure(Row row) {
        return row.has("interface", "port")
                && !REPAIR.matcher(row.text("event")).find();
    }
}
