package org.fovea.streams.internal.read;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.Notation;
import org.fovea.api.events.Notation.DecimalMark;
import org.fovea.api.events.Progress;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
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
    private static final int LARGEST_DOCUMENT = 256 << 20;

    private final Notation notation;
    private final TimeFormat timeFormat;
    private final StreamNames names;
    private final Findings findings;
    private final Progress progress;
    private final Layouts layouts;
    private final BadRows badRows;
    private final EventSorter events = new EventSorter();
    private final Arrivals arrivals;
    private final List<EventDecoder> decoders;
    private final @Nullable String usualType;
    private final Undeclared undeclared = new Undeclared();
    private final Map<String, String> hashes = new LinkedHashMap<>();
    private boolean finished;

    Reading(ReadOptions options, StreamNames names, Findings findings, List<EventDecoder> decoders, Progress progress) {
        this.decoders = decoders;
        this.arrivals = new Arrivals(events, options.inArrivalOrder());
        this.usualType = options.measurement();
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
                Optional<EventDecoder> decoder = decoders.stream()
                        .filter(format -> format.recognizes(file.head()))
                        .findFirst();
                if (decoder.isPresent() && mapping == null) {
                    decode(source, decoder.get());
                } else if (file.isJson() && mapping == null) {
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
        BusinessRows business = mapping == null ? business(header, source) : null;
        Table table = new Table(
                business,
                first ->
                        mapping == null ? layouts.of(header, first, dialect.datesComeFirst()) : mapping.layout(header));
        Layout layout = business == null ? table.layout(row) : null;
        boolean headless =
                mapping != null && header.names().get(table.layout(row).time()).matches("[-+]?\\d.*");
        RowReader reader = rowReader(source, notation.decimalMark(), dialect.separator() != ';');
        int width = header.names().size();
        int needed = Math.max(header.namedWidth(), layout == null ? 0 : layout.time() + 1);
        Shortcut routine = layout == null ? Shortcut.NONE : reader.shortcut(layout, width, dialect.separator());
        for (row = headless ? row : next(rows, routine); row != null; row = next(rows, routine)) {
            try {
                if (row.size() != width) {
                    row.fitTo(needed, width, dialect.separator());
                }
                if (business == null || !row.texts().equals(header.names())) {
                    reader.read(row, table);
                }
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
        Map<List<String>, Table> shapes = new HashMap<>();
        while (true) {
            try {
                Row row = rows.next();
                if (row == null) {
                    return;
                }
                Table table = shapes.get(rows.keys());
                if (table == null) {
                    Header header = new Header(rows.keys());
                    table = new Table(business(header, source), first -> layouts.of(header, first, false));
                    if (shapes.size() < MOST_JSON_SHAPES) {
                        shapes.put(List.copyOf(rows.keys()), table);
                    }
                }
                reader.read(row, table);
            } catch (BadRow fault) {
                badRows.add(fault);
            }
        }
    }

    private @Nullable BusinessRows business(Header header, Source source) {
        String file = String.valueOf(Path.of(source.name().replace('<', '_').replace('>', '_'))
                        .getFileName())
                .replaceFirst("\\..*", "");
        List<String> hints = Stream.concat(
                        Stream.ofNullable(usualType), Stream.of(file, file.replaceFirst("s?[-_ \\d]*$", "")))
                .toList();
        return BusinessRows.of(header, layouts.timeNames(), hints, names);
    }

    /** From the bytes, since such a format names its own encoding. */
    private void decode(Source source, EventDecoder decoder) throws IOException {
        byte[] content;
        try (TextFile again = new TextFile(source, Progress.NONE)) {
            content = again.unpacked().readNBytes(LARGEST_DOCUMENT + 1);
        }
        if (content.length > LARGEST_DOCUMENT) {
            throw source.error(
                    "limit-exceeded",
                    "a file of this format may have at most " + (LARGEST_DOCUMENT >> 20) + " MB",
                    null);
        }
        RowReader reader = rowReader(source, null, true);
        decoder.decode(
                new Document(source.name(), content),
                (event, line) -> reader.take(event.time(), event, () -> new SourcePosition(source.name(), line, 1)));
    }

    private RowReader rowReader(Source source, @Nullable DecimalMark mark, boolean pointIsLikely) {
        Findings.OfFile known = findings.of(source);
        return new RowReader(
                new Timestamps(timeFormat, known.dateOrder),
                new Numbers(mark, known.decimalMark, pointIsLikely),
                names,
                arrivals,
                undeclared);
    }
}
