package org.fovea.streams.internal.cell;

import java.util.function.Function;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/**
 * The convention of a file. Cells that can only be read one way settle it for those that could be read both ways. It
 * outlives a reading, so that the next one knows from the start.
 */
public final class FileConvention implements Convention {
    private final Function<String, String> problem;
    private final String code;
    private final String remedy;
    private boolean sawUsual;
    private boolean sawOther;
    private boolean tookUsual;
    private boolean tookOther;
    private @Nullable Diagnostic firstDoubt;
    private @Nullable Diagnostic firstOpenDoubt;

    private FileConvention(String code, Function<String, String> problem, String remedy) {
        this.code = code;
        this.problem = problem;
        this.remedy = remedy;
    }

    /** The usual way is the decimal point. */
    public static FileConvention ofDecimalMark() {
        return new FileConvention(
                "ambiguous-number",
                cell -> cell + " could be a fraction or a number of thousands, and the file does not settle which",
                "name the decimal mark with --decimal point or --decimal comma");
    }

    /** The usual way is day first. */
    public static FileConvention ofDateOrder() {
        return new FileConvention(
                "ambiguous-date",
                cell -> cell + " could start with the day or with the month, and the file does not settle which",
                "add --time-format day-first or --time-format month-first, or a pattern such as 'dd/MM/yyyy HH:mm'");
    }

    @Override
    public void saw(boolean usual) {
        sawUsual |= usual;
        sawOther |= !usual;
    }

    @Override
    public boolean isUsual(Row row, int cell, boolean likely) {
        if (firstDoubt == null || (!likely && firstOpenDoubt == null)) {
            Diagnostic doubt = Diagnostic.error(row.position(cell), code, problem.apply(row.quoted(cell)))
                    .suggest(remedy);
            firstDoubt = firstDoubt == null ? doubt : firstDoubt;
            firstOpenDoubt = likely ? firstOpenDoubt : doubt;
        }
        tookUsual |= !sawOther;
        tookOther |= sawOther;
        return !sawOther;
    }

    /** At the end of a file: whether every doubtful cell was read rightly. Throws if there is no telling. */
    public boolean conclude() {
        Diagnostic unsettled = sawUsual && sawOther ? firstDoubt : sawUsual || sawOther ? null : firstOpenDoubt;
        if (unsettled != null) {
            throw new InputException(unsettled);
        }
        boolean right = sawOther ? !tookUsual : !tookOther;
        tookUsual = false;
        tookOther = false;
        return right;
    }
}
