package org.fovea.score.internal.solar;

import java.util.List;
import org.fovea.score.internal.Scorer;
import org.fovea.score.internal.Scores;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Result;
import org.fovea.score.internal.input.Row;
import org.fovea.score.internal.input.Run;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Holds the median speed and the mean heading of all interim results against the span of a reference's rows. */
public final class MotionScorer implements Scorer {
    private static final String[] SPEED = {"speed", "speed_m_s"};
    private static final String[] HEADING = {"heading", "heading_deg", "toward_deg"};

    @Option(
            names = "--window",
            paramLabel = "NAME",
            description = "The rows to use, if a table of motions has several windows.")
    private @Nullable String window;

    @Override
    public String reads() {
        return "motions: speed or speed_m_s, and heading, heading_deg or toward_deg";
    }

    @Override
    public boolean accepts(Reference reference) {
        return reference.has(SPEED) && reference.has(HEADING);
    }

    @Override
    public void score(Run run, Reference reference, Scores scores) {
        if (!reference.has("cloud")) {
            run.require("speed");
        }
        List<Row> rows = rows(reference);
        List<Row> results = run.reported().stream()
                .flatMap(situation -> situation.reports().stream())
                .filter(Result::isInterim)
                .map(Result::values)
                .filter(values -> values.has("speed") && values.has("heading"))
                .toList();
        if (results.isEmpty()) {
            // A cloud's truth also serves templates that measure no motion.
            if (!reference.has("cloud")) {
                scores.note("No interim result has a speed and a heading.");
            }
            return;
        }
        double[] speeds = sorted(results, SPEED);
        double[] known = sorted(rows, SPEED);
        double median = (speeds[(speeds.length - 1) / 2] + speeds[speeds.length / 2]) / 2;
        double nearest = Math.max(known[0], Math.min(known[known.length - 1], median));
        scores.section("speedMetresPerSecond")
                .put("median", median)
                .put("referenceFrom", known[0])
                .put("referenceTo", known[known.length - 1])
                .put("offPercent", 100 * Math.abs(median - nearest) / nearest);

        double mean = Arc.mean(sorted(results, HEADING));
        Arc arc = Arc.around(sorted(rows, HEADING));
        scores.section("headingDegrees")
                .put("mean", mean)
                .put("referenceFrom", arc.from())
                .put("referenceTo", arc.to())
                .put("offDegrees", arc.degreesTo(mean));
    }

    private List<Row> rows(Reference reference) {
        List<Row> rows = reference.rows("cloud").stream()
                .filter(row -> window == null || row.is("window", window))
                .toList();
        if (rows.isEmpty() || (window == null && windows(rows).size() > 1)) {
            List<String> windows = windows(reference.rows());
            throw reference.error(
                    "bad-window",
                    windows.isEmpty()
                            ? "no row gives a motion" + (window == null ? "" : " for a window")
                            : "choose one of its windows with --window: " + String.join(", ", windows));
        }
        return rows;
    }

    private static List<String> windows(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.has("window"))
                .map(row -> row.text("window"))
                .distinct()
                .toList();
    }

    private static double[] sorted(List<Row> rows, String... names) {
        return rows.stream().mapToDouble(row -> row.number(names)).sorted().toArray();
    }
}
