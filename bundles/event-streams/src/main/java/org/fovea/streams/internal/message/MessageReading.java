package org.fovea.streams.internal.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.Notation;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.streams.internal.cell.NoConvention;
import org.fovea.streams.internal.cell.Numbers;
import org.fovea.streams.internal.cell.TimeFormat;
import org.fovea.streams.internal.cell.Timestamps;
import org.fovea.streams.internal.cell.Words;
import org.fovea.streams.internal.read.BusinessRows;
import org.fovea.streams.internal.read.SharedNames;
import org.fovea.streams.internal.read.Target;
import org.fovea.streams.internal.text.BadRow;
import org.fovea.streams.internal.text.CsvMessageRows;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.JsonMessageRows;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;

/** The reading of one message. */
final class MessageReading {
    private static final TimeFormat TIMES = TimeFormat.of(Notation.DETECTED);
    private static final Set<String> VERSIONS = Set.of("1", "1.0");
    private static final char NO_HEADER = 0;

    private final Timestamps times = new Timestamps(TIMES, NoConvention.DATE_ORDER);
    private final Numbers usualNumbers = new Numbers(null, NoConvention.DECIMAL_MARK, true);
    private final Numbers numbersAmongSemicolons = new Numbers(null, NoConvention.DECIMAL_MARK, false);
    private final SharedNames names;
    private final KnownFields known;
    private final Contents contents;

    MessageReading(SharedNames names, KnownFields known, Contents contents) {
        this.names = names;
        this.known = known;
        this.contents = contents;
    }

    /** A header holds until the next one. Rows without one show their own separator. */
    void readCsv(String text) {
        CsvMessageRows rows = new CsvMessageRows(text);
        Fields fields = Fields.USUAL;
        char headerSeparator = NO_HEADER;
        while (rows.next()) {
            try {
                char separator = headerSeparator == NO_HEADER ? rows.separator() : headerSeparator;
                Row row = rows.split(separator);
                if (row.isBlank()) {
                    continue;
                }
                Fields header = mayHoldTime(row) ? null : known.ofHeader(row.texts());
                if (header != null && (header.isUsable() || !row.isComment())) {
                    fields = header;
                    headerSeparator = separator;
                    if (!header.isUsable()) {
                        requireUsable(row, header);
                    }
                } else if (!row.isComment()) {
                    fit(row, fields, separator, headerSeparator != NO_HEADER);
                    read(row, fields, separator == ';' ? numbersAmongSemicolons : usualNumbers, rows.line());
                }
            } catch (BadRow fault) {
                contents.refuse(rows, fault.diagnostic());
            } catch (InputException fault) {
                contents.refuse(rows, fault.diagnostics().get(0));
            }
        }
    }

    void readJson(String text) {
        JsonMessageRows rows = new JsonMessageRows(text);
        while (true) {
            try {
                Row row = rows.next();
                if (row == null) {
                    return;
                }
                read(row, known.ofKeys(rows.keys()), usualNumbers, rows.line());
            } catch (BadRow fault) {
                contents.refuse(rows, fault.diagnostic());
            } catch (InputException fault) {
                contents.refuse(rows, fault.diagnostics().get(0));
            }
        }
    }

    /** A fault anywhere refuses the whole. */
    void decode(EventDecoder decoder, byte[] body) {
        List<Runnable> events = new ArrayList<>();
        try {
            decoder.decode(
                    new Document("message", body), (event, line) -> events.add(() -> take(line, event.time(), event)));
        } catch (InputException e) {
            contents.refuseAll(e.summary());
            return;
        }
        events.forEach(Runnable::run);
    }

    private void take(int line, long time, Event event) {
        int stream = names.streamOf(event);
        if (stream != StreamCatalog.NONE || names.isWanted(event)) {
            contents.add(line, time, stream, event.value(), event);
        } else {
            contents.refuse(line, "the knowledge declares no stream " + Row.quote(event.node() + "?" + event.type()));
        }
    }

    private void add(int line, long time, Target target, double value, @Nullable Object payload) {
        contents.add(
                line, time, target.stream(), value, target.isDeclared() ? payload : target.event(time, value, payload));
    }

    private static boolean mayHoldTime(Row row) {
        for (int cell = 0; cell < row.size(); cell++) {
            if (!row.isEmpty(cell) && Character.isDigit(row.chars()[row.start(cell)])) {
                return true;
            }
        }
        return false;
    }

    private static void fit(Row row, Fields fields, char separator, boolean headed) {
        if (row.size() == fields.width()) {
            return;
        }
        try {
            row.fitTo(fields.needed(), fields.width(), separator);
        } catch (BadRow misfit) {
            String problem = "expected time, node, measurement and value, but this row has " + row.size()
                    + (row.size() == 1 ? " cell" : " cells");
            throw headed
                    ? misfit
                    : row.bad(0, "bad-row", problem, misfit.diagnostic().suggestion());
        }
    }

    private static void requireUsable(Row row, Fields fields) {
        String fault = fields.fault();
        if (fault != null) {
            throw row.bad(0, "missing-column", fault, null);
        }
    }

    private void read(Row row, Fields fields, Numbers numbers, int line) {
        if (fields.version() != Header.ABSENT && !VERSIONS.contains(row.text(fields.version()))) {
            throw row.bad(
                    0,
                    "bad-version",
                    "formatVersion is " + row.quoted(fields.version()) + ", but only 1 is read",
                    null);
        }
        BusinessRows business = fields.business();
        Event event = business == null ? null : business.read(row, times, numbers);
        if (business != null && event != null) {
            take(line, business.time(row, times), event);
            return;
        }
        if (business != null && !business.namesNodes()) {
            throw business.unwanted(row);
        }
        requireUsable(row, fields);
        long time = times.read(row, fields.time(), fields.date());
        Target target = names.targetOf(row, fields.node(), fields.measurement());
        int cell = fields.value();
        if (row.isEmpty(cell)) {
            return;
        }
        double value = numbers.read(row, cell);
        Object record = row.fields(cell);
        if (!Double.isNaN(value)) {
            add(line, time, target, value, null);
        } else if (record != null) {
            add(line, time, target, Words.numberOf(record), record);
        } else if (!Words.isNoReading(row.text(cell))) {
            if (Words.isSpoiltNumber(row.text(cell))) {
                throw row.bad(cell, "bad-value", row.quoted(cell) + " is not a number", null);
            }
            add(line, time, target, Double.NaN, row.text(cell));
        }
    }
}
