package org.fovea.score.internal.input;

/** A line of results.jsonl, with the frame {@code [start, end)} in Unix seconds. */
public record Result(String type, double start, double end, Row values) {
    static Result of(Row line) {
        return new Result(line.text("type"), line.number("start"), line.number("end"), line.object("values"));
    }

    public boolean isInterim() {
        return type.equals("interim");
    }
}
