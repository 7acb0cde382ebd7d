package org.fovea.streams.internal.message;

import java.util.Set;
import org.fovea.api.events.Notation;
import org.fovea.api.source.InputException;
import org.fovea.streams.internal.cell.NoConvention;
import org.fovea.streams.internal.cell.Numbers;
import org.fovea.streams.internal.cell.TimeFormat;
import org.fovea.streams.internal.cell.Timestamps;
import org.fovea.streams.internal.cell.Words;
import org.fovea.streams.internal.read.SharedNames;
import org.fovea.streams.internal.text.BadRow;
import org.fovea.streams.internal.text.CsvMessageRows;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.JsonMessageRows;
import org.fovea.streams.internal.text.Row;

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
                if (header != null && (header.fault() == null || !row.isComment())) {
                    fields = header;
                    headerSeparator = separator;
                    requireUsable(row, header);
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
        requireUsable(row, fields);
        long time = times.read(row, fields.time(), fields.date());
        int stream = names.streamOf(row, fields.node(), fields.measurement());
        int cell = fields.value();
        if (row.isEmpty(cell)) {
            return;
        }
        double value = numbers.read(row, cell);
        Object record = row.fields(cell);
        if (!Double.isNaN(value)) {
            contents.add(line, time, stream, value, null);
        } else if (record != null) {
            contents.add(line, time, stream, Words.numberOf(record), record);
        } else if (!Words.isNoReading(row.text(cell))) {
            if (Words.isSpoiltNumber(row.text(cell))) {
                throw row.bad(cell, "bad-value", row.quoted(cell) + " is not a number", null);
            }
            contents.add(line, time, stream, Double.NaN, row.text(cell));
        }
    }
}
