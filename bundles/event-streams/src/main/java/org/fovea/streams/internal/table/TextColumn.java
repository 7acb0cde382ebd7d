package org.fovea.streams.internal.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.fovea.api.events.Notation;
import org.fovea.api.events.Tables;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.streams.internal.cell.FileConvention;
import org.fovea.streams.internal.cell.Numbers;
import org.fovea.streams.internal.cell.TimeFormat;
import org.fovea.streams.internal.cell.Timestamps;
import org.fovea.streams.internal.cell.Words;
import org.fovea.streams.internal.text.BadRow;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/** The cells of one column, as text and as numbers. */
final class TextColumn implements Tables.Column {
    private final String file;
    private final String name;
    private final Notation notation;
    private final List<@Nullable String> texts = new ArrayList<>();
    private double[] numbers = new double[16];
    private int[] lines = new int[16];
    private int[] columns = new int[16];
    private int numeric;
    private int filled;

    TextColumn(String file, String name, Notation notation) {
        this.file = file;
        this.name = name;
        this.notation = notation;
    }

    void add(Row row, int cell, Numbers reader) {
        String text = row.text(cell);
        boolean absent = text.isEmpty() || Words.isNoReading(text);
        double number = absent ? Double.NaN : reader.read(row, cell);
        filled += absent ? 0 : 1;
        numeric += Double.isNaN(number) ? 0 : 1;
        SourcePosition position = row.position(cell);
        add(absent ? null : text, number, position.line(), position.column());
    }

    void padTo(int size) {
        while (size() < size) {
            add(null, Double.NaN, 0, 0);
        }
    }

    private void add(@Nullable String text, double number, int line, int column) {
        int row = size();
        if (row == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * row);
            lines = Arrays.copyOf(lines, 2 * row);
            columns = Arrays.copyOf(columns, 2 * row);
        }
        numbers[row] = number;
        lines[row] = line;
        columns[row] = column;
        texts.add(text);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isCalled(String other) {
        return Header.key(name).equals(Header.key(other));
    }

    @Override
    public boolean mayHoldTimes() {
        return Header.TIME_NAMES.contains(Header.key(name));
    }

    @Override
    public boolean mayHoldNodes() {
        return Header.NODE_NAMES.contains(Header.key(name));
    }

    @Override
    public int size() {
        return texts.size();
    }

    @Override
    public boolean isNumeric() {
        return numeric > 0 && 2 * numeric >= filled;
    }

    @Override
    public @Nullable String text(int row) {
        return texts.get(row);
    }

    @Override
    public double number(int row) {
        String text = texts.get(row);
        if (text != null && Double.isNaN(numbers[row])) {
            throw new InputException(position(row), "bad-value", Row.quote(text) + " is not a number, for " + name);
        }
        return numbers[row];
    }

    @Override
    public @Nullable Object value(int row) {
        return Double.isNaN(numbers[row]) ? texts.get(row) : Double.valueOf(numbers[row]);
    }

    @Override
    public long[] times() {
        FileConvention order = FileConvention.ofDateOrder();
        long[] times = new long[size()];
        do {
            Timestamps reader = new Timestamps(TimeFormat.of(notation), order);
            Arrays.setAll(times, row -> time(row, reader));
        } while (!order.conclude());
        return times;
    }

    private long time(int row, Timestamps reader) {
        try {
            return reader.read(Row.of(position(row), Objects.requireNonNullElse(text(row), "")), 0, Header.ABSENT);
        } catch (BadRow fault) {
            throw new InputException(fault.diagnostic());
        }
    }

    @Override
    public SourcePosition position(int row) {
        return new SourcePosition(file, lines[row], columns[row]);
    }
}
