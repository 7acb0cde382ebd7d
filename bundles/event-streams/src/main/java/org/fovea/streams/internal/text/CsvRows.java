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
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV text, without the blank ones. */
public final class CsvRows {
    private final Row row;
    private final Iterator<Row> rows;

    public CsvRows(String file, Reader text, char separator, int firstLine) {
        row = new Row(file);
        CsvReader<Row> reader = builder(separator).build(new Filler(row, separator), text);
        reader.skipLines(firstLine - 1);
        rows = reader.iterator();
    }

    /** Reads a short text into a row that exists. */
    CsvRows(Row row, String text, char separator) {
        this.row = row;
        rows = builder(separator).build(new Filler(row, separator), text).iterator();
    }

    private static CsvReader.CsvReaderBuilder builder(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(Limits.CELL_CHARACTERS);
    }

    /** The next row, valid until the one after it is read; null at the end. */
    public @Nullable Row next() throws IOException {
        try {
            while (rows.hasNext()) {
                if (!rows.next().isBlank()) {
                    return row;
                }
            }
            return null;
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        } catch (CsvParseException e) {
            if (e.getCause() instanceof InputException limit) {
                throw limit;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            if (String.valueOf(e.getMessage()).startsWith("Unclosed")) {
                throw new InputException(
                        Diagnostic.error(row.nextPosition(), "unclosed-quote", "this quote is never closed")
                                .suggest(
                                        "close or remove it; the row cannot be skipped, as there is no telling where it ends"));
            }
            if (!String.valueOf(e.getMessage()).contains("buffer size")) {
                throw new InputException(
                        Diagnostic.error(row.nextPosition(), "stray-quote", "this cell goes on after its closing quote")
                                .suggest("a quote inside a quoted cell is written twice"));
            }
            throw new InputException(Diagnostic.error(
                            row.nextPosition(),
                            "limit-exceeded",
                            "this cell is longer than the limit of " + Limits.CELL_CHARACTERS + " characters")
                    .suggest("look for a quote that is never closed"));
        }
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
            row.begin(line);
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
