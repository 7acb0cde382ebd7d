package org.fovea.streams.internal.text;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Objects;
import org.fovea.api.source.InputException;

/**
 * Has the CSV library fill a row, whose line number is the caller's to set. The library takes no more text than the row
 * needs, if it is given a line at a time.
 */
final class LibraryRows {
    /** What came of reading a row. Reading cannot go on after a fault. */
    enum Outcome {
        READ,
        END,
        UNCLOSED_QUOTE,
        STRAY_QUOTE,
        CELL_TOO_LONG
    }

    private final Iterator<Row> rows;

    LibraryRows(Row row, Reader text, char separator) {
        rows = builder(separator).build(new Filler(row, separator), text).iterator();
    }

    LibraryRows(Row row, String text, char separator) {
        rows = builder(separator).build(new Filler(row, separator), text).iterator();
    }

    Outcome next() throws IOException {
        try {
            if (!rows.hasNext()) {
                return Outcome.END;
            }
            rows.next();
            return Outcome.READ;
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        } catch (CsvParseException e) {
            if (e.getCause() instanceof InputException limit) {
                throw limit;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            String message = String.valueOf(e.getMessage());
            if (message.startsWith("Unclosed")) {
                return Outcome.UNCLOSED_QUOTE;
            }
            return message.contains("buffer size") ? Outcome.CELL_TOO_LONG : Outcome.STRAY_QUOTE;
        }
    }

    private static CsvReader.CsvReaderBuilder builder(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(Limits.CELL_CHARACTERS);
    }

    private static final class Filler extends CsvCallbackHandler<Row> {
        private final Row row;
        private final char separator;

        Filler(Row row, char separator) {
            this.row = row;
            this.separator = separator;
        }

        @Override
        protected RecordType getRecordType() {
            return RecordType.DATA;
        }

        @Override
        protected int getFieldCount() {
            return row.size();
        }

        @Override
        protected void beginRecord(long line) {
            row.clear();
        }

        @Override
        protected void addField(char[] chars, int offset, int length, boolean quoted) {
            row.add(chars, offset, length, quoted, separator);
        }

        @Override
        protected void setComment(char[] chars, int offset, int length) {
            row.add(chars, offset, length, false, separator);
        }

        @Override
        protected void setEmpty() {
            // A row without cells is blank already.
        }

        @Override
        protected Row buildRecord() {
            return row;
        }
    }
}
