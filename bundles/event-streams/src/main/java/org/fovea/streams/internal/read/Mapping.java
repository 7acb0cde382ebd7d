package org.fovea.streams.internal.read;

import static org.fovea.streams.internal.text.Header.ABSENT;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Row;
import org.fovea.streams.internal.text.Source;

/**
 * One row of a mapping file: which stream a CSV file holds, and in which columns.
 *
 * @param time a column's name or number; empty for the usual one
 * @param value likewise
 */
record Mapping(Source source, Target target, String time, String value, SourcePosition position) {
    private static final List<String> TIME = List.of("timecolumn", "time");
    private static final List<String> VALUE = List.of("valuecolumn", "value");
    private static final Set<String> KEYS =
            Set.of("file", "node", "measurement", "timecolumn", "time", "valuecolumn", "value", "");

    /** A table of events may have a file column too, but then it has others, or both a time and a value. */
    static boolean isMapping(Header header) {
        return header.find("file") != ABSENT
                && header.find("node") != ABSENT
                && (header.find("time") == ABSENT
                        || header.names().stream().map(Header::key).allMatch(KEYS::contains));
    }

    static Mapping of(Header header, Row row, Source mappingFile, StreamNames names) {
        int file = header.find("file");
        int node = header.find("node");
        if (cell(row, file).isEmpty() || cell(row, node).isEmpty()) {
            throw row.bad(0, "bad-mapping", "a row of a mapping file needs a file and a node", null);
        }
        Path path;
        try {
            path = Path.of(mappingFile.name()).resolveSibling(row.text(file).replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw row.bad(file, "bad-mapping", row.quoted(file) + " cannot be the name of a file", null);
        }
        if (!Files.isRegularFile(path)) {
            throw row.bad(file, "unreadable-file", "no such file: " + path, "paths start at the mapping file's folder");
        }
        String measurement = cell(row, header.find("measurement"));
        return new Mapping(
                new Source(path.toString(), path),
                names.find(List.of(row.text(node)), measurement.isEmpty() ? null : measurement, row, node),
                cell(row, header.find(TIME)),
                cell(row, header.find(VALUE)),
                row.position(file));
    }

    private static String cell(Row row, int column) {
        return column == ABSENT || column >= row.size() ? "" : row.text(column);
    }

    /** The layout of the mapped file, whose first row is given. */
    Layout layout(Header first) {
        int timeColumn = time.isEmpty() ? Math.max(first.find(Header.TIME_NAMES), 0) : column(first, time);
        int valueColumn = value.isEmpty() ? first.find("value") : column(first, value);
        if (valueColumn == ABSENT) {
            if (first.names().stream().filter(name -> !name.isEmpty()).count() > 2
                    || first.names().size() < 2) {
                throw source.error(
                        "missing-column",
                        "it is not clear which column holds the values",
                        "name it under \"value column\" in " + position.file());
            }
            valueColumn = timeColumn == 0 ? 1 : 0;
        }
        Targets targets = new Targets();
        targets.set(0, target);
        int date = first.find("date") == timeColumn ? ABSENT : first.find("date");
        return new Layout(timeColumn, date, new int[] {valueColumn}, targets);
    }

    private int column(Header first, String name) {
        int column = name.matches("[1-9]\\d{0,6}") ? Integer.parseInt(name) - 1 : first.find(name);
        if (column == ABSENT || column >= first.names().size()) {
            throw new InputException(position, "missing-column", source.name() + " has no column " + Row.quote(name));
        }
        return column;
    }
}
