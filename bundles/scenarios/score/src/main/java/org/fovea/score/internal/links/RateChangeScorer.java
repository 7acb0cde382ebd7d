package org.fovea.score.internal.links;

import java.util.Locale;
import java.util.stream.Collectors;
import org.fovea.score.internal.Scorer;
import org.fovea.score.internal.Scores;
import org.fovea.score.internal.Tally;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Run;

/** Holds the alarms that a run explains against a table of the ports whose rate changed. */
public final class RateChangeScorer implements Scorer {
    @Override
    public String reads() {
        return "rate changes: device, interface and direction";
    }

    @Override
    public boolean accepts(Reference reference) {
        return reference.has("device", "router") && reference.has("interface", "port") && reference.has("direction");
    }

    @Override
    public void score(Run run, Reference reference, Scores scores) {
        run.require("rootCause");
        Tally alarms = new Tally();
        alarms.add(
                run.reported().stream()
                        .flatMap(situation -> Failure.alarmsOf(situation).stream())
                        .collect(Collectors.toSet()),
                reference.rows().stream()
                        .map(row ->
                                Failure.port(row) + " " + row.text("direction").toLowerCase(Locale.ROOT))
                        .collect(Collectors.toSet()));
        alarms.writeTo(scores.section("alarms"));
    }
}
