package org.fovea.knowledge.internal.load;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.knowledge.internal.graph.Lazy;
import org.jspecify.annotations.Nullable;

/** A CSV file of nodes or links. Its header and delimiter are the row and the character that give most known columns. */
final class Table {
    private static final Set<String> EXTENSIONS = Set.of("csv", "tsv", "tab");
    private static final Set<String> WORKBOOKS = Set.of("xls", "xlsx", "ods", "numbers");
    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
    private static final int HEADER_WITHIN_LINES = 100;
    private static final int MAX_HEADER_LENGTH = 100_000;
    private static final Pattern RDF_START = Pattern.compile("(?i)\\s*([<@{\\[]|_:|(prefix|base|version)\\s)");

    private final KnowledgeFile file;
    private final char delimiter;
    private final Header header;
    private final int headerLine;
    private final Lazy<ShownMarks> marks = new Lazy<>(() -> new ShownMarks(this));

    private Table(KnowledgeFile file, char delimiter, Header header, int headerLine) {
        this.file = file;
        this.delimiter = delimiter;
        this.header = header;
        this.headerLine = headerLine;
    }

    /** Null if the file is no table, and so may be RDF. */
    static @Nullable Table in(KnowledgeFile file) {
        if (WORKBOOKS.contains(file.extension())) {
            throw new InputException(
                    Diagnostic.error(SourcePosition.of(file.name()), "workbook", "a workbook cannot be read")
                            .suggest("save each sheet as CSV"));
        }
        if (!EXTENSIONS.contains(file.extension())) {
            return RdfReader.isNamedAsRdf(file) || startsLikeRdf(file) ? null : findHeader(file);
        }
        Table table = findHeader(file);
        if (table == null) {
            throw new InputException(
                    Diagnostic.error(file.positionAt(1, 1), "table-header", "found no header of nodes or of links")
                            .suggest("a table of nodes needs a column id; one of links needs source and target"));
        }
        return table;
    }

    Header header() {
        return header;
    }

    char delimiter() {
        return delimiter;
    }

    ShownMarks marks() {
        return marks.get();
    }

    SourcePosition headerPosition() {
        return file.positionAt(headerLine, 1);
    }

    /** Where a cell starts, as far as it lies on the row's first line. */
    SourcePosition positionOf(long line, int column) {
        SourcePosition row = file.positionAt(line, 1);
        String text = row.sourceLine() == null ? "" : row.sourceLine();
        int at = 0;
        boolean quoted = false;
        for (int passed = 0; at < text.length() && passed < column; at++) {
            quoted ^= text.charAt(at) == '"';
            passed += !quoted && text.charAt(at) == delimiter ? 1 : 0;
        }
        return new SourcePosition(row.file(), row.line(), at + 1, text);
    }

    /** Leaves out blank rows, comments and repetitions of the header. */
    void forEachRow(Consumer<Row> action) {
        // Titles are cut off unparsed, since they may hold a lone quote.
        String body = file.text().lines().skip(headerLine).collect(Collectors.joining("\n"));
        long line = headerLine;
        try {
            for (CsvRecord record : parse(body, delimiter)) {
                line = headerLine + record.getStartingLineNumber();
                List<String> cells = cells(record);
                Row row = new Row(this, line, cells);
                if (!cells.stream().allMatch(String::isEmpty) && !cells.equals(header.names()) && !row.isComment()) {
                    action.accept(row);
                }
            }
        } catch (CsvParseException e) {
            throw new InputException(
                    file.positionAt(line + 1, 1), "table-syntax", "a quoted cell in this row is not closed properly");
        }
    }

    private static boolean startsLikeRdf(KnowledgeFile file) {
        return file.text()
                .lines()
                .filter(line -> !line.isBlank() && !line.stripLeading().startsWith("#"))
                .findFirst()
                .map(line -> RDF_START.matcher(line).lookingAt())
                .orElse(true);
    }

    private static @Nullable Table findHeader(KnowledgeFile file) {
        List<String> lines = file.text().lines().limit(HEADER_WITHIN_LINES).toList();
        Table best = null;
        for (int line = 0; line < lines.size(); line++) {
            for (char delimiter : DELIMITERS) {
                Table candidate = new Table(file, delimiter, headerIn(lines.get(line), delimiter), line + 1);
                if (candidate.score() > (best == null ? 0 : best.score())) {
                    best = candidate;
                }
            }
        }
        return best;
    }

    /** A title of one word, such as "Sensor", counts for less than a header with one known column among others. */
    private int score() {
        int known = header.columns().size();
        long named = header.names().stream().filter(name -> !name.isEmpty()).count();
        return known == 0 ? 0 : 2 * known + (named > 1 ? 1 : 0);
    }

    private static Header headerIn(String line, char delimiter) {
        try {
            return parse(line.length() > MAX_HEADER_LENGTH ? "" : line, delimiter).stream()
                    .findFirst()
                    .map(record -> Header.of(cells(record)))
                    .orElse(Header.of(List.of()));
        } catch (CsvParseException e) {
            return Header.of(List.of());
        }
    }

    private static CsvReader<CsvRecord> parse(String text, char delimiter) {
        return CsvReader.builder()
                .fieldSeparator(delimiter)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .trimWhitespacesAroundQuotes(delimiter != '\t')
                .ofCsvRecord(text);
    }

    private static List<String> cells(CsvRecord record) {
        return record.getFields().stream()
                .map(cell -> cell.replace('\u00A0', ' ').strip())
                .toList();
    }
}
