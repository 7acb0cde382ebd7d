package org.fovea.report.internal.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Readings with a row for each time and a column for each stream. When it is full, rows merge and the step doubles.
 * Within a step, a stream keeps the reading that differs most from its last kept one, so that dips and spikes survive.
 */
final class Grid {
    private static final int MOST_ROWS = 4096;
    private static final int LEAST_ROWS = 8;

    /** NaN stands for no reading. A row lacks the columns that came later. */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    record Row(long time, float[] cells) {
        float cell(int column) {
            return column < cells.length ? cells[column] : Float.NaN;
        }
    }

    private final int mostCells;
    private List<Row> rows = new ArrayList<>();
    private float[] current = new float[0];

    /** Each column's last reading before the current row. */
    private float[] before = new float[0];

    /** 0 while every time has a row of its own. */
    private long step;

    private long rowEnd = Long.MIN_VALUE;

    Grid(int mostCells) {
        this.mostCells = mostCells;
    }

    List<Row> rows() {
        return rows;
    }

    long step() {
        return step;
    }

    void widen(int columns) {
        if (columns > current.length) {
            current = widened(current, columns);
            before = widened(before, columns);
            if (!rows.isEmpty()) {
                rows.set(rows.size() - 1, new Row(rows.get(rows.size() - 1).time(), current));
            }
        }
    }

    /** Times must not go back. */
    void add(long time, int column, float value) {
        if (time >= rowEnd) {
            moveTo(time);
        }
        keep(current, column, value);
    }

    private void keep(float[] cells, int column, float value) {
        // Also true if either reading is missing.
        if (!(Math.abs(cells[column] - before[column]) > Math.abs(value - before[column]))) {
            cells[column] = value;
        }
    }

    private void moveTo(long time) {
        int most = Math.max(LEAST_ROWS, Math.min(MOST_ROWS, mostCells / current.length));
        while (rows.size() >= most && time >= rowEnd) {
            coarsen();
        }
        if (time >= rowEnd) {
            begin(time);
        }
    }

    private void begin(long time) {
        for (int column = 0; column < current.length; column++) {
            before[column] = Float.isNaN(current[column]) ? before[column] : current[column];
        }
        current = widened(new float[0], current.length);
        rows.add(new Row(time, current));
        rowEnd = step == 0 ? time + 1 : time + step - (time - rows.get(0).time()) % step;
    }

    /** Doubles the step. The first is twice the usual time between rows. */
    void coarsen() {
        List<Row> fine = rows;
        if (fine.size() < 2) {
            return;
        }
        step = 2 * (step > 0 ? step : usualGap());
        rows = new ArrayList<>();
        rowEnd = Long.MIN_VALUE;
        current = widened(new float[0], current.length);
        Arrays.fill(before, Float.NaN);
        for (Row row : fine) {
            if (row.time() >= rowEnd) {
                begin(row.time());
            }
            for (int column = 0; column < row.cells().length; column++) {
                if (!Float.isNaN(row.cells()[column])) {
                    keep(current, column, row.cells()[column]);
                }
            }
        }
    }

    private long usualGap() {
        long[] gaps = new long[rows.size() - 1];
        Arrays.setAll(gaps, i -> rows.get(i + 1).time() - rows.get(i).time());
        Arrays.sort(gaps);
        return gaps[gaps.length / 2];
    }

    private static float[] widened(float[] cells, int columns) {
        float[] wider = Arrays.copyOf(cells, columns);
        Arrays.fill(wider, cells.length, columns, Float.NaN);
        return wider;
    }
}
