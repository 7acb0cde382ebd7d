package org.fovea.streams.internal.text;

import java.io.IOException;
import java.io.UncheckedIOException;

/** The rows of a CSV message. Each line is one, so that a quote left open cannot swallow those after it. */
public final class CsvMessageRows extends MessageRows {
    public CsvMessageRows(String text) {
        super(text);
    }

    /** Moves on to the next line that holds something. False at the end. */
    public boolean next() {
        start = end;
        while (start < chars.length && (Lines.isEnd(chars[start]) || chars[start] == 0xFEFF)) {
            start++;
        }
        end = endOfLine(start);
        return start < end;
    }

    /** What ends the line's first cell. A comma in a time, as in {@code 10,5;a;power;3}, does not. */
    public char separator() {
        int first = nextSeparator(start);
        if (first == end) {
            return ',';
        }
        if (chars[first] == ',' && first + 1 < end && Character.isDigit(chars[first + 1])) {
            int second = nextSeparator(first + 1);
            return second == end ? ',' : chars[second];
        }
        return chars[first];
    }

    /** The line's cells, valid until the next call. */
    public Row split(char separator) {
        requireDecoded();
        if (end - start > Limits.CELL_CHARACTERS) {
            throw bad(
                    "limit-exceeded",
                    "this row is longer than the limit of " + Limits.CELL_CHARACTERS + " characters",
                    null);
        }
        row.beginInPlace(1, chars, start);
        int cell = start;
        for (int i = start; i < end; i++) {
            if (chars[i] == separator) {
                row.addInPlace(cell, i, false);
                cell = i + 1;
            } else if (chars[i] == '"') {
                return splitQuoted(separator);
            }
        }
        row.addInPlace(cell, end, false);
        return row;
    }

    private Row splitQuoted(char separator) {
        try {
            return switch (new LibraryRows(row, new String(chars, start, end - start), separator).next()) {
                case READ, END -> row;
                case UNCLOSED_QUOTE ->
                    throw bad(
                            "unclosed-quote",
                            "a quote is not closed on its line",
                            "send text with line breaks as JSON");
                case STRAY_QUOTE, CELL_TOO_LONG ->
                    throw bad(
                            "stray-quote",
                            "a cell goes on after its closing quote",
                            "a quote inside a quoted cell is written twice");
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int nextSeparator(int from) {
        boolean quoted = false;
        for (int i = from; i < end; i++) {
            char c = chars[i];
            quoted ^= c == '"';
            if (!quoted && (c == ',' || c == ';' || c == '\t' || c == '|')) {
                return i;
            }
        }
        return end;
    }
}
