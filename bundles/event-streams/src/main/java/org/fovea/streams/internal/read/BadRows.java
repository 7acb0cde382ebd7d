package org.fovea.streams.internal.read;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.streams.internal.text.BadRow;
import org.jspecify.annotations.Nullable;

/** Stops at a bad row, or lists it in a CSV file, which exists only if there is one. */
final class BadRows implements AutoCloseable {
    private final @Nullable Path list;
    private @Nullable CsvWriter writer;
    private @Nullable Diagnostic first;
    private long count;

    BadRows(@Nullable Path list) {
        this.list = list;
        if (list != null && Files.isRegularFile(list)) {
            try {
                Files.delete(list);
            } catch (IOException e) {
                throw unwritable(e);
            }
        }
    }

    void add(BadRow row) {
        Diagnostic fault = row.diagnostic();
        if (list == null) {
            String remedy = fault.suggestion() == null ? "" : fault.suggestion() + "; ";
            throw new InputException(fault.suggest(remedy + "--skip-bad-rows leaves such rows out"));
        }
        first = first == null ? fault : first;
        count++;
        SourcePosition place = fault.position();
        try {
            writer(list)
                    .writeRecord(
                            inert(place.file()),
                            String.valueOf(place.line()),
                            String.valueOf(place.column()),
                            inert(fault.message()),
                            inert(Objects.requireNonNullElse(place.sourceLine(), "")));
        } catch (IOException | UncheckedIOException e) {
            throw unwritable(e);
        }
    }

    long count() {
        return count;
    }

    /** Throws the first fault, if there was one: skipping must not hide that nothing could be read. */
    void requireNone() {
        if (first != null) {
            throw new InputException(new Diagnostic(
                    first.severity(),
                    first.position(),
                    first.code(),
                    "no row could be used: " + first.message(),
                    first.suggestion()));
        }
    }

    @Override
    public void close() {
        try {
            if (writer != null) {
                writer.close();
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private CsvWriter writer(Path file) throws IOException {
        if (writer == null) {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            writer = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(file);
            writer.writeRecord("file", "line", "column", "problem", "row");
        }
        return writer;
    }

    /** A spreadsheet must not run a cell as a formula, even if it splits the line at semicolons or tabs. */
    private static String inert(String text) {
        return text.replaceAll("(^|[;\\t\\r\\n])(?=[ \"]{0,20}[-=+@])", "$1'");
    }

    private InputException unwritable(Exception cause) {
        return new InputException(
                SourcePosition.of(String.valueOf(list)), "unwritable-file", "cannot be written: " + cause.getMessage());
    }
}
