package org.fovea.benchmarks.measure;

import java.io.PrintStream;

/** Prints Markdown, each row as soon as it is known. */
public final class Table {
    private final PrintStream out;

    public Table(PrintStream out) {
        this.out = out;
        out.println("| Work | Measured | Result | Spread | Target |");
        out.println("|---|---|--:|--:|---|");
    }

    /** A row whose result is the first sample over the second. */
    public void ratio(String work, Sample above, Sample below, String unit, Target target) {
        row(work, Sample.digits(above.median()) + " / " + below.in(unit), above.over(below), target);
    }

    /** A row whose result is the median of the ratios of two sides within each turn. */
    public void ratio(String work, Turns turns, int above, int below, String unit, Target target) {
        String measured = Sample.digits(turns.side(above).median()) + " / "
                + turns.side(below).in(unit);
        row(work, measured, turns.ratio(above, below), target);
    }

    public void row(String work, String measured, Sample result, Target target) {
        out.println("| "
                + String.join(
                        " | ", work, measured, Sample.digits(result.median()), result.spread(), target.verdict(result))
                + " |");
    }
}
