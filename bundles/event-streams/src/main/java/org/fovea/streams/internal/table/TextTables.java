package org.fovea.streams.internal.table;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.fovea.api.events.Notation;
import org.fovea.api.events.Tables;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourcePosition;
import org.fovea.streams.internal.cell.FileConvention;
import org.fovea.streams.internal.cell.Numbers;
import org.fovea.streams.internal.text.BadRow;
import org.fovea.streams.internal.text.CsvRows;
import org.fovea.streams.internal.text.Dialect;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.JsonRows;
import org.fovea.streams.internal.text.Row;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Reads a whole table into memory. */
@Component
public final class TextTables implements Tables {
    private static final int MOST_MEGABYTES = 512;
    private static final int MOST_COLUMNS = 10_000;
    private static final int HEAD = 1 << 16;
    private static final Pattern DOUBLE_COLONS = Pattern.compile("\\s*+\\w++::");
    private static final Pattern CELL_WITH_QUOTE = Pattern.compile("(?<=\\t)[^\\t\\r\\n\"]*+\"[^\\t\\r\\n]*+");
    private static final Pattern JSON = Pattern.compile("\\s*+\\{");
    private static final Pattern NUMERAL = Pattern.compile("[-+]?[\\d.,]++(?:[eE][-+]?\\d++)?");

    @Override
    public List<Column> read(Document file, List<String> expected, Notation notation) {
        try {
            String text = text(file, notation);
            FileConvention mark = FileConvention.ofDecimalMark();
            while (true) {
                List<TextColumn> columns = JSON.matcher(text).lookingAt()
                        ? json(file.name(), text, mark, notation)
                        : csv(file.name(), text, expected, mark, notation);
                if (columns.isEmpty()) {
                    throw new InputException(SourcePosition.of(file.name()), "empty-file", "this file is empty");
                }
                if (mark.conclude()) {
                    return List.copyOf(columns);
                }
            }
        } catch (BadRow fault) {
            throw new InputException(fault.diagnostic());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String text(Document file, Notation notation) {
        SourcePosition whole = SourcePosition.of(file.name());
        byte[] bytes = file.content();
        if (bytes.length > 2 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
                bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
            } catch (IOException e) {
                throw new InputException(whole, "unreadable-file", "this gzip file is damaged or cut short");
            }
        }
        if (bytes.length > MOST_MEGABYTES << 20) {
            throw new InputException(whole, "too-large", "a table may have at most " + MOST_MEGABYTES + " MB");
        }
        String text = notation.encoding() == null ? SavedText.decode(bytes) : new String(bytes, notation.encoding());
        if (text.startsWith("PK\3\4")
                || text.stripTrailing().replaceFirst("\0+$", "").indexOf(0) >= 0) {
            throw new InputException(
                    whole, "unknown-format", "this is a workbook or another binary file; save it as CSV");
        }
        return DOUBLE_COLONS.matcher(text).lookingAt() ? withTabs(text) : text;
    }

    /** MovieLens parts its cells by two colons, and a quote there is a character like any other. */
    private static String withTabs(String text) {
        return CELL_WITH_QUOTE
                .matcher(text.replace("::", "\t"))
                .replaceAll(cell -> Matcher.quoteReplacement('"' + cell.group().replace("\"", "\"\"") + '"'));
    }

    private static List<TextColumn> csv(
            String file, String text, List<String> expected, FileConvention mark, Notation notation)
            throws IOException {
        String head = text.substring(0, Math.min(text.length(), HEAD));
        Dialect dialect = Dialect.of(
                head,
                expected.stream().filter(NUMERAL.asMatchPredicate().negate()).toList());
        CsvRows rows = new CsvRows(file, new StringReader(text), dialect.separator(), dialect.firstLine());
        Row row = rows.next();
        while (row != null && row.isComment()) {
            row = rows.next();
        }
        if (row == null) {
            return List.of();
        }
        List<String> first = row.texts();
        boolean headless = NUMERAL.matcher(first.get(0)).matches();
        if (headless) {
            // The rows above that look like this one are no title, even if they have empty cells.
            rows = new CsvRows(file, new StringReader(text), dialect.separator(), 1);
            do {
                row = rows.next();
            } while (row != null
                    && !(row.size() == first.size()
                            && NUMERAL.matcher(row.text(0)).matches()));
        }
        List<String> names = headless
                ? IntStream.rangeClosed(1, first.size())
                        .mapToObj(String::valueOf)
                        .toList()
                : first;
        requireDistinct(new Header(names), Objects.requireNonNull(row));
        Numbers numbers = new Numbers(notation.decimalMark(), mark, dialect.separator() != ';');
        List<TextColumn> columns =
                names.stream().map(name -> new TextColumn(file, name, notation)).toList();
        for (row = headless ? row : rows.next(); row != null; row = rows.next()) {
            if (!row.isComment() && (headless || !row.texts().equals(names))) {
                row.fitTo(new Header(names).namedWidth(), names.size(), dialect.separator());
                for (int cell = 0; cell < names.size(); cell++) {
                    columns.get(cell).add(row, cell, numbers);
                }
            }
        }
        // An index, or what follows a last separator.
        return columns.stream().filter(column -> !column.name().isEmpty()).toList();
    }

    private static void requireDistinct(Header header, Row row) {
        if (header.names().size() > MOST_COLUMNS) {
            throw row.bad(0, "limit-exceeded", "a table may have at most " + MOST_COLUMNS + " columns", null);
        }
        for (int cell = 0; cell < header.names().size(); cell++) {
            if (!header.names().get(cell).isEmpty() && header.twinOf(cell) != Header.ABSENT) {
                throw row.bad(cell, "table-header", "two columns are called " + row.quoted(cell), "rename one of them");
            }
        }
    }

    private static List<TextColumn> json(String file, String text, FileConvention mark, Notation notation)
            throws IOException {
        JsonRows rows = new JsonRows(file, new StringReader(text));
        Numbers numbers = new Numbers(Notation.DecimalMark.POINT, mark, true);
        Map<String, TextColumn> columns = new LinkedHashMap<>();
        int size = 0;
        for (Row row = rows.next(); row != null; row = rows.next()) {
            int before = size;
            Function<String, TextColumn> column = key -> {
                TextColumn found = columns.computeIfAbsent(key, name -> new TextColumn(file, name, notation));
                found.padTo(before);
                return found;
            };
            for (int cell = 0; cell < row.size(); cell++) {
                Map<String, @Nullable Object> fields = row.fields(cell);
                if (fields == null || !rows.keys().get(cell).equals("fields")) {
                    column.apply(rows.keys().get(cell)).add(row, cell, numbers);
                    continue;
                }
                // A server's history has the fields of a business event under this key.
                for (Map.Entry<String, @Nullable Object> field : fields.entrySet()) {
                    if (!rows.keys().contains(field.getKey())) {
                        Row one = Row.of(row.position(cell), Objects.toString(field.getValue(), ""));
                        column.apply(field.getKey()).add(one, 0, numbers);
                    }
                }
            }
            if (columns.size() > MOST_COLUMNS) {
                throw row.bad(0, "limit-exceeded", "a table may have at most " + MOST_COLUMNS + " columns", null);
            }
            size++;
        }
        for (TextColumn column : columns.values()) {
            column.padTo(size);
        }
        return List.copyOf(columns.values());
    }
}
