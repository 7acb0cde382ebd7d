package org.fovea.streams.internal.text;

import java.io.IOException;
import java.io.Reader;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.streams.internal.text.LibraryRows.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a CSV text, without the blank ones. A plain line, whose cells hold no quote, separator or line end, is
 * split where it lies. Every other row goes to the CSV library.
 */
public final class CsvRows {
    private final Lines lines;
    private final char separator;
    private final int firstLine;
    private final Row row;
    private final Feed feed = new Feed();
    private @Nullable LibraryRows library;

    public CsvRows(String file, Reader text, char separator, int firstLine) {
        this.lines = new Lines(file, text, separator);
        this.separator = separator;
        this.firstLine = firstLine;
        this.row = new Row(file);
    }

    /** The next row, valid until the one after it is read; null at the end. Reading can go on after a BadRow. */
    public @Nullable Row next() throws IOException {
        while (lines.next()) {
            if (lines.number() < firstLine) {
                lines.finish(lines.nextMark());
                continue;
            }
            if (!splitPlain()) {
                splitByLibrary();
            }
            if (!row.isBlank()) {
                return row;
            }
        }
        return null;
    }

    /** Passes over the lines that a shortcut takes, up to the first that it declines. */
    public void offerTo(Shortcut shortcut) throws IOException {
        lines.offerTo(shortcut);
    }

    /** If the line is not plain, leaves it ready for the library and returns false. */
    private boolean splitPlain() {
        char[] chars = lines.chars();
        int cell = lines.start();
        row.beginInPlace(lines.number(), chars, cell);
        while (true) {
            int mark = lines.nextMark();
            boolean quoted = chars[mark] == '"' && mark == cell;
            if (quoted) {
                mark = lines.nextMark();
                if (chars[mark] != '"' || (chars[mark + 1] != separator && !Lines.isEnd(chars[mark + 1]))) {
                    return giveUp(mark);
                }
                mark = lines.nextMark();
            }
            if (chars[mark] == '"' || mark - cell > Limits.PLAIN_CELL_CHARACTERS) {
                return giveUp(mark);
            }
            row.addInPlace(cell, mark, quoted);
            if (chars[mark] != separator) {
                lines.finish(mark);
                return true;
            }
            cell = mark + 1;
        }
    }

    private boolean giveUp(int mark) {
        feed.offer(mark);
        return false;
    }

    private void splitByLibrary() throws IOException {
        long line = lines.number();
        lines.hold();
        if (library == null) {
            library = new LibraryRows(row, feed, separator);
        }
        Outcome outcome = library.next();
        if (outcome == Outcome.READ) {
            lines.release();
            return;
        }
        library = null;
        SourcePosition cell = row.nextPosition();
        // After a sound cell of several lines, there is no telling where the next row starts.
        if (row.spansLines() || (outcome == Outcome.CELL_TOO_LONG && lines.number() == line)) {
            throw new InputException(explain(outcome, cell));
        }
        // The lines that the quote took in make no row with it, so each is read anew.
        lines.rewind();
        int length = lines.finish(lines.nextMark()) - lines.start();
        String text = new String(lines.chars(), lines.start(), length).stripTrailing();
        throw new BadRow(explain(outcome, new SourcePosition(cell.file(), cell.line(), cell.column(), text)));
    }

    private static Diagnostic explain(Outcome fault, SourcePosition cell) {
        return switch (fault) {
            case CELL_TOO_LONG ->
                Diagnostic.error(
                                cell,
                                "limit-exceeded",
                                "this cell is longer than the limit of " + Limits.CELL_CHARACTERS + " characters")
                        .suggest("look for a quote that is never closed");
            case STRAY_QUOTE ->
                Diagnostic.error(cell, "stray-quote", "this cell goes on after its closing quote")
                        .suggest("a quote inside a quoted cell is written twice");
            default ->
                Diagnostic.error(cell, "unclosed-quote", "this quote is never closed")
                        .suggest("close or remove it");
        };
    }

    /** Hands the library the present line, and another only when it asks for more, as in a quoted cell. */
    private final class Feed extends Reader {
        private int from;
        private int to;

        void offer(int latestMark) {
            from = lines.start();
            to = lines.finish(latestMark);
        }

        @Override
        public int read(char[] into, int offset, int most) throws IOException {
            if (from == to) {
                if (!lines.next()) {
                    return -1;
                }
                offer(lines.nextMark());
            }
            int count = Math.min(most, to - from);
            // The library would end the row at the carriage return, and never come for the line feed.
            if (count > 1 && count == to - from - 1) {
                count--;
            }
            System.arraycopy(lines.chars(), from, into, offset, count);
            from += count;
            return count;
        }

        @Override
        public void close() {
            // The text belongs to the caller.
        }
    }
}
