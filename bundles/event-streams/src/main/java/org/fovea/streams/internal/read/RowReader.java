package org.fovea.streams.internal.read;

import java.util.function.Supplier;
import org.fovea.api.events.Event;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.fovea.streams.internal.cell.Numbers;
import org.fovea.streams.internal.cell.Timestamps;
import org.fovea.streams.internal.cell.Words;
import org.fovea.streams.internal.store.EventSorter;
import org.fovea.streams.internal.text.Row;
import org.fovea.streams.internal.text.Shortcut;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one file into events. A row counts whole or not at all. */
final class RowReader {
    private static final Findings.Kind UNNAMED = new Findings.Kind("");

    private final Timestamps times;
    private final Numbers numbers;
    private final StreamNames names;
    private final Arrivals events;
    private final Undeclared undeclared;
    private double[] values = new double[0];
    private @Nullable Object[] payloads = new Object[0];

    RowReader(Timestamps times, Numbers numbers, StreamNames names, Arrivals events, Undeclared undeclared) {
        this.times = times;
        this.numbers = numbers;
        this.names = names;
        this.events = events;
        this.undeclared = undeclared;
    }

    /** What reads the routine rows of a CSV file in this reader's place. */
    Shortcut shortcut(Layout layout, int width, char separator) {
        EventSorter sorter = events.sorter();
        return sorter == null ? Shortcut.NONE : RoutineRows.of(layout, width, separator, times, numbers, sorter);
    }

    /** Throws a BadRow before it has added anything. */
    void read(Row row, Table table) {
        BusinessRows business = table.business();
        Event event = business == null ? null : business.read(row, times, numbers);
        if (business != null && event != null) {
            take(business.time(row, times), event, () -> row.position(0));
        } else if (business == null || business.namesNodes()) {
            read(row, table.layout(row));
        } else {
            if (undeclared.isEmpty()) {
                Diagnostic why = business.unwanted(row).diagnostic();
                undeclared.explainBy(() -> why);
            }
            undeclared.add(new Target(StreamCatalog.NONE, business.typeAsWritten(row), UNNAMED, false));
        }
    }

    /** An event that bears its own names. */
    void take(long time, Event event, Supplier<SourcePosition> position) {
        int stream = names.streamOf(event);
        if (stream != StreamCatalog.NONE || names.wanted().takes(event.type())) {
            events.add(time, stream, event);
        } else {
            String name = event.node() == null ? event.type() : event.node() + "?" + event.type();
            leaveOut(new Target(stream, name, UNNAMED, false), position);
        }
    }

    private void read(Row row, Layout layout) {
        long time = times.read(row, layout.time(), layout.date());
        Targets targets = layout.targets();
        int first = targets.firstOf(row);
        int[] cells = layout.values();
        if (values.length < cells.length) {
            values = new double[cells.length];
            payloads = new Object[cells.length];
        }
        for (int i = 0; i < cells.length; i++) {
            Findings.Kind kind = targets.kind(first + i);
            boolean mayBeNumber = (targets.stream(first + i) != StreamCatalog.NONE
                            || targets.get(first + i).isTaken())
                    && !kind.declaredText;
            values[i] = mayBeNumber && !row.isEmpty(cells[i]) ? numbers.read(row, cells[i]) : Double.NaN;
            if (Double.isNaN(values[i])) {
                payloads[i] = payload(row, cells[i], targets.get(first + i));
            } else {
                kind.numeric = true;
            }
        }
        for (int i = 0; i < cells.length; i++) {
            if (!Double.isNaN(values[i])) {
                events.add(time, targets, first + i, values[i]);
            } else if (payloads[i] != null) {
                addOther(time, targets.get(first + i), payloads[i], row, targets.nodeCell(cells[i]));
            }
        }
    }

    private void addOther(long time, Target target, Object payload, Row row, int nodeCell) {
        if (target.isTaken()) {
            events.add(time, target, Words.numberOf(payload), payload);
        } else {
            leaveOut(target, () -> row.position(nodeCell));
        }
    }

    private void leaveOut(Target target, Supplier<SourcePosition> place) {
        if (undeclared.isEmpty()) {
            SourcePosition position = place.get();
            undeclared.explainBy(() -> names.explain(target, position));
        }
        undeclared.add(target);
    }

    /** The text or the record in a cell that holds no number; null if it holds no reading. */
    private static @Nullable Object payload(Row row, int cell, Target target) {
        if (row.isEmpty(cell)) {
            return null;
        }
        Object fields = row.fields(cell);
        if (fields != null) {
            return fields;
        }
        Findings.Kind kind = target.kind();
        String text = row.text(cell);
        if (kind.declaredText) {
            return text;
        }
        if (Words.isNoReading(text)) {
            return null;
        }
        if (target.isTaken()) {
            if (kind.numeric || Words.isSpoiltNumber(text)) {
                throw row.bad(
                        cell,
                        "bad-value",
                        row.quoted(cell) + " is not a number, for " + target.name(),
                        "if these values are text, add --text " + kind.name);
            }
            kind.guessedText = true;
        }
        return text;
    }
}
