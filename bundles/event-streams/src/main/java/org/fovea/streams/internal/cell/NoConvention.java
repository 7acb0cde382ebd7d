package org.fovea.streams.internal.cell;

import org.fovea.streams.internal.text.Row;

/** For rows that stand alone, as live ones do: no cell settles another, so one in real doubt is a bad row. */
public enum NoConvention implements Convention {
    DECIMAL_MARK(
            "ambiguous-number",
            " could be a fraction or a number of thousands",
            "write thousands without a mark, and a fraction with one more digit, as in 1.2340"),
    DATE_ORDER("ambiguous-date", " could start with the day or with the month", "write the year first");

    private final String code;
    private final String problem;
    private final String remedy;

    NoConvention(String code, String problem, String remedy) {
        this.code = code;
        this.problem = problem;
        this.remedy = remedy;
    }

    @Override
    public void saw(boolean usual) {
        // It says nothing about other rows.
    }

    @Override
    public boolean isUsual(Row row, int cell, boolean likely) {
        if (!likely) {
            throw row.bad(cell, code, row.quoted(cell) + problem, remedy);
        }
        return true;
    }
}
