package org.fovea.streams.internal.read;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipException;
import org.fovea.api.events.Notation;
import org.fovea.api.events.Notation.DecimalMark;
import org.fovea.api.events.Progress;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.source.InputException;
import org.fovea.streams.internal.cell.Numbers;
import org.fovea.streams.internal.cell.TimeFormat;
import org.fovea.streams.internal.cell.Timestamps;
import org.fovea.streams.internal.store.EventSorter;
import org.fovea.streams.internal.text.BadRow;
import org.fovea.streams.internal.text.CsvRows;
import org.fovea.streams.internal.text.Dialect;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.JsonRows;
import org.fovea.streams.internal.text.Row;
import org.fovea.streams.internal.text.Shortcut;
import org.fovea.streams.internal.text.Source;
import org.fovea.streams.internal.text.TextFile;
import org.jspecify.annotations.Nullable;

/** One pass over all files. */
final class Reading implements AutoCloseable {
    private static final int MOST_JSON_SHAPES = 10_000;

    private final Notation notation;
    private final TimeFormat timeFormat;
    private final StreamNames names;
    private final Findings findings;
    private final Progress progress;
    private final Layouts layouts;
    private final BadRows badRows;
    private final EventSorter events = new EventSorter();
    private final Undeclared undeclared = new Undeclared();
    private final Map<String, String> hashes = new LinkedHashMap<>();
    private boolean finished;

    Reading(ReadOptions options, StreamNames names, Findings findings, Progress progress) {
        this.progress = progress;
        this.notation = options.notation();
        this.timeFormat = TimeFormat.of(notation);
        this.names = names;
        this.findings = findings;
        this.layouts = new Layouts(options.columns(), names);
        this.badRows = new BadRows(options.badRows());
    }

    void read(Source source) {
        for (Mapping mapping : read(source, null)) {
            read(mapping.source(), mapping);
        }
    }

    Recording finish() {
        layouts.requireOptionsUsed();
        if (events.size() == 0) {
            undeclared.requireNone();
            badRows.requireNone();
        }
        badRows.close();
        Recording recording = events.finish(undeclared.toRejects(badRows.count()), hashes);
        finished = true;
        return recording;
    }

    @Override
    public void close() {
        if (!finished) {
            events.close();
            badRows.close();
        }
    }

    /** Returns what the file maps, if it is a mapping file. */
    private List<Mapping> read(Source source, @Nullable Mapping mapping) {
        Findings.OfFile known = findings.of(source);
        try (TextFile file = new TextFile(source, progress)) {
            try {
                file.start(notation.encoding() == null ? known.encoding : notation.encoding());
                List<Mapping> mappings = List.of();
                if (file.isJson() && mapping == null) {
                    readJson(source, file);
                } else {
                    mappings = readCsv(source, file, mapping);
                }
                hashes.put(source.name(), file.hash());
                boolean numbersWereRight = known.decimalMark.conclude();
                if (!known.dateOrder.conclude() || !numbersWereRight) {
                    findings.guessedWrong();
                }
                return mappings;
            } catch (CharacterCodingException e) {
                if (!file.guessedEncoding()) {
                    throw source.error(
                            "bad-encoding",
                            "this is not text in the encoding it was read in",
                            "name the right one with --encoding");
                }
                known.encoding = Charset.forName("windows-1252");
                findings.guessedWrong();
                return List.of();
            }
        } catch (BadRow header) {
            throw new InputException(header.diagnostic());
        } catch (EOFException | ZipException e) {
            throw source.error("unreadable-file", "this gzip file is damaged or cut short", null);
        } catch (IOException e) {
            throw InputException.unreadable(source.path(), e);
        }
    }

    private List<Mapping> readCsv(Source source, TextFile file, @Nullable Mapping mapping) throws IOException {
        List<String> timeNames = new ArrayList<>(layouts.timeNames());
        timeNames.add(mapping == null ? "file" : mapping.time());
        Dialect dialect = Dialect.of(file.head(), timeNames);
        CsvRows rows = new CsvRows(source.name(), file.text(), dialect.separator(), dialect.firstLine());
        Row row = rows.next();
        if (row == null) {
            throw source.error("empty-file", "this file is empty", null);
        }
        Header header = new Header(row.texts());
        List<Mapping> mappings = new ArrayList<>();
        if (mapping == null && Mapping.isMapping(header)) {
            for (row = rows.next(); row != null; row = rows.next()) {
                if (!row.text(0).startsWith("#")) {
                    mappings.add(Mapping.of(header, row, source, names));
                }
            }
            return mappings;
        }
        Layout layout = mapping == null ? layouts.of(header, row, dialect.datesComeFirst()) : mapping.layout(header);
        boolean headless = mapping != null && header.names().get(layout.time()).matches("[-+]?\\d.*");
        RowReader reader = rowReader(source, notation.decimalMark(), dialect.separator() != ';');
        int width = header.names().size();
        int needed = Math.max(header.namedWidth(), layout.time() + 1);
        Shortcut routine = reader.shortcut(layout, width, dialect.separator());
        for (row = headless ? row : next(rows, routine); row != null; row = next(rows, routine)) {
            try {
                if (row.size() != width) {
                    row.fitTo(needed, width, dialect.separator());
                }
                reader.read(row, layout);
            } catch (BadRow fault) {
                // Joined files repeat their header.
                if (!row.isComment() && (headless || !row.texts().equals(header.names()))) {
                    badRows.add(fault);
                }
            }
        }
        return mappings;
    }

    /** Passes over routine rows, and over those with broken quoting if bad rows are skipped. */
    private @Nullable Row next(CsvRows rows, Shortcut routine) throws IOException {
        while (true) {
            try {
                rows.offerTo(routine);
                return rows.next();
            } catch (BadRow fault) {
                badRows.add(fault);
            }
        }
    }

    private void readJson(Source source, TextFile file) throws IOException {
        JsonRows rows = new JsonRows(source.name(), file.text());
        RowReader reader = rowReader(source, DecimalMark.POINT, true);
        Map<List<String>, Layout> shapes = new HashMap<>();
        while (true) {
            try {
                Row row = rows.next();
                if (row == null) {
                    return;
                }
                Layout layout = shapes.get(rows.keys());
                if (layout == null) {
                    layout = layouts.of(new Header(rows.keys()), row, false);
                    if (shapes.size() < MOST_JSON_SHAPES) {
                        shapes.put(List.copyOf(rows.keys()), layout);
                    }
                }
                reader.read(row, layout);
            } catch (BadRow fault) {
                badRows.add(fault);
            }
        }
    }

    private RowReader rowReader(Source source, @Nullable DecimalMark mark, boolean pointIsLikely) {
        Findings.OfFile known = findings.of(source);
        return new RowReader(
                new Timestamps(timeFormat, known.dateOrder),
                new Numbers(mark, known.decimalMark, pointIsLikely),
                names,
                events,
                undeclared);
    }
}
