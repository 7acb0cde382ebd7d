package org.fovea.score.internal.solar;

import java.util.List;
import java.util.Map;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.score.internal.Scorer;
import org.fovea.score.internal.Scores;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Run;
import picocli.CommandLine.Option;

/** Holds forecasts against the readings that followed, and against the forecast that nothing changes. */
public final class ForecastScorer implements Scorer {
    /** A row with this many numbers is taken for the wide layout. */
    private static final int LEAST_COLUMNS = 4;

    @Option(
            names = "--shade",
            paramLabel = "SHARE",
            description = "For forecasts: a node is shaded once it has lost this share of its level. Default: 0.1.")
    private double shade = 0.1;

    @Override
    public String reads() {
        return "readings: time, and either node and value or a column for each node";
    }

    @Override
    public boolean accepts(Reference reference) {
        if (reference.isTruth()
                || !reference.has("time")
                || reference.has("origin", "origins", "entry", "cloud", "link", "speed")) {
            return false;
        }
        return (reference.has("node") && reference.has("value"))
                || reference.rows().stream().anyMatch(row -> row.numbers().size() >= LEAST_COLUMNS);
    }

    @Override
    public void score(Run run, Reference reference, Scores scores) {
        if (!(shade > 0 && shade < 1)) {
            throw new InputException(
                    SourcePosition.of("--shade"), "bad-value", "must be between 0 and 1, but is " + shade);
        }
        run.require("forecast");
        List<Outlook> outlooks = Outlook.in(run);
        Map<String, Series> nodes = Series.in(reference);
        Skill skill = new Skill(shade);
        outlooks.forEach(outlook -> nodes.forEach((node, series) -> skill.add(outlook, node, series)));
        if (!outlooks.isEmpty() && !skill.metAForecast()) {
            throw reference.error("other-events", "it has no reading for any forecast; name the events of this run");
        }
        scores.section("forecasts").put("times", outlooks.size());
        skill.writeTo(scores);
    }
}
