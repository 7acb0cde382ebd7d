package org.fovea.score.internal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One situation of a run.
 *
 * @param indicated the time of the indication that started it; for one that had none, the start of its first frame
 * @param results in the order of the log, its ending included
 */
public record Situation(String template, int number, double indicated, List<Result> results) {
    /** The results in which it claims something. A false ending takes back those since it started or was resumed. */
    public List<Result> reports() {
        List<Result> reports = new ArrayList<>();
        int standing = 0;
        for (Result result : results) {
            if (result.isInterim() || result.type().equals("final")) {
                reports.add(result);
            } else if (result.type().equals("false")) {
                reports.subList(standing, reports.size()).clear();
            }
            if (!result.isInterim()) {
                standing = reports.size();
            }
        }
        return reports;
    }

    public boolean endedAs(String type) {
        return results.get(results.size() - 1).type().equals(type);
    }

    /** When a result could be known: a frame may lie before the indication. */
    public double knownAt(Result result) {
        return Math.max(indicated, result.end());
    }

    /** The end of its last frame. */
    public double end() {
        return results.stream().mapToDouble(this::knownAt).max().orElse(indicated);
    }

    /** The values of the last report that has any of these fields. */
    public Optional<Row> last(String... fields) {
        return reports().stream()
                .map(Result::values)
                .filter(values -> values.has(fields))
                .reduce((earlier, later) -> later);
    }

    /** As the ids of its results begin. */
    public String id() {
        return template + "/" + number;
    }
}
