package org.fovea.score.internal.attacks;

import java.util.List;
import org.fovea.score.internal.Detection;
import org.fovea.score.internal.Scorer;
import org.fovea.score.internal.Scores;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Run;
import org.fovea.score.internal.input.Situation;
import picocli.CommandLine.Option;

/** Holds traced origins and paths against those of known attacks or surges. */
public final class AttackScorer implements Scorer {
    @Option(names = "--complete", description = "The table lists every attack, so any other situation is false.")
    private boolean complete;

    @Override
    public String reads() {
        return "attacks: time or first_slot, and origins or entry";
    }

    @Override
    public boolean accepts(Reference reference) {
        return reference.isTruthOf("dos")
                || (reference.has("time", "start", "first_slot") && reference.has(Trace.ORIGINS));
    }

    @Override
    public void score(Run run, Reference reference, Scores scores) {
        run.require(Trace.ORIGINS[0], Trace.ORIGINS[1]);
        List<Attack> attacks = reference.rows("attack").stream().map(Attack::of).toList();
        List<Situation> situations = run.reported().stream()
                .filter(situation -> !situation.endedAs("merged"))
                .toList();
        Detection<Attack> detection = Detection.match(attacks, situations, Attack::fits);
        boolean listsAll = complete || reference.isTruth();
        detection.writeTo(scores, listsAll);

        TraceTally tally = new TraceTally();
        detection.found().forEach((attack, own) -> {
            Trace traced = Trace.of(own);
            if (!tally.add(traced, attack.trace()) && !own.isEmpty()) {
                scores.note("Traced " + attack.label() + " at " + Detection.when(attack.start()) + " to "
                        + traced.words() + ", not " + attack.trace().words());
            }
        });
        if (listsAll) {
            detection.unmatched().forEach(situation -> tally.addFalse(Trace.of(List.of(situation))));
        }
        tally.writeTo(scores);
    }
}
