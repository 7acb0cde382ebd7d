package org.fovea.score.internal.input;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** A table as spreadsheets save it. Titles may stand above its header. */
record TableRows(List<String> header, List<Row> rows) {
    private static final String SEPARATORS = ",;\t|";
    private static final int LINES_TO_SAMPLE = 100;

    static TableRows read(Path file, String text) {
        List<String> header = List.of();
        List<Row> rows = new ArrayList<>();
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator(text))
                .commentStrategy(CommentStrategy.SKIP)
                .trimWhitespacesAroundQuotes(true)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(text)) {
            for (CsvRecord record : reader) {
                List<String> cells = record.getFields().stream()
                        .map(cell -> cell.replace('\u00a0', ' ').strip())
                        .toList();
                long filled = cells.stream().filter(cell -> !cell.isEmpty()).count();
                if (header.isEmpty()) {
                    header = filled > 1 ? cells : header;
                } else if (rows.isEmpty() && isHeaderBelowTitle(cells, header)) {
                    header = cells;
                } else if (filled > 0 && !cells.equals(header)) {
                    rows.add(row(
                            new SourcePosition(file.toString(), (int) record.getStartingLineNumber(), 1),
                            header,
                            cells));
                }
            }
        } catch (IOException | CsvParseException e) {
            throw new InputException(SourcePosition.of(file.toString()), "bad-table", "this is not a CSV file");
        }
        return new TableRows(header, rows);
    }

    /** A title can hold a separator, but the header below it is wider, and has no number or time. */
    private static boolean isHeaderBelowTitle(List<String> cells, List<String> above) {
        return width(cells) > width(above)
                && cells.stream().noneMatch(cell -> !cell.isEmpty() && Character.isDigit(cell.charAt(0)));
    }

    private static int width(List<String> cells) {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    private static Row row(SourcePosition position, List<String> header, List<String> cells) {
        if (width(cells) > header.size()) {
            throw new InputException(
                    position,
                    "bad-row",
                    "this row has " + cells.size() + " cells, but the header has " + header.size());
        }
        Map<String, String> fields = new LinkedHashMap<>();
        for (int column = 0; column < Math.min(header.size(), cells.size()); column++) {
            if (cells.get(column).contains("\n")) {
                throw new InputException(position, "bad-row", "a cell runs over several lines; is a quote left open?");
            }
            fields.putIfAbsent(header.get(column), cells.get(column));
        }
        return new Row(position, fields);
    }

    /** The one that most lines have, and of those the most frequent. Decimal commas are not in the header. */
    private static char separator(String text) {
        List<String> lines = text.lines()
                .filter(line -> !line.startsWith("#"))
                .limit(LINES_TO_SAMPLE)
                .toList();
        return (char) SEPARATORS
                .chars()
                .boxed()
                .max(Comparator.comparingLong((Integer mark) -> lines.stream()
                                .filter(line -> line.indexOf(mark) >= 0)
                                .count())
                        .thenComparingLong(mark -> String.join("", lines)
                                .chars()
                                .filter(letter -> letter == mark)
                                .count()))
                .orElseThrow()
                .intValue();
    }
}
