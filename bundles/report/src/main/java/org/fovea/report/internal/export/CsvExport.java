package org.fovea.report.internal.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.report.internal.json.Json;
import org.jspecify.annotations.Nullable;

/** A row for each result, and a column for each name of a value. A spreadsheet takes no cell for a formula. */
final class CsvExport {
    private static final Pattern FORMULA = Pattern.compile("^\\s*[=+\\-@]|^[\t\r\n]", Pattern.UNICODE_CHARACTER_CLASS);

    /** Without it, Excel misreads UTF-8. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private CsvExport() {}

    static void write(Path log, Writer out) throws IOException {
        Set<String> names = new TreeSet<>();
        ResultLine.read(log, result -> result.values().keySet().forEach(name -> names.add(name.toString())));
        List<String> header = new ArrayList<>(ResultLine.FIELDS);
        header.addAll(List.of("lat", "lon"));
        names.forEach(name -> header.add("values." + name));
        out.write(BYTE_ORDER_MARK);
        writeRow(header, out);
        ResultLine.read(log, result -> {
            List<@Nullable Object> row = new ArrayList<>();
            ResultLine.FIELDS.forEach(name -> row.add(result.fields().get(name)));
            List<Number> position = result.position();
            row.add(position.isEmpty() ? null : position.get(1));
            row.add(position.isEmpty() ? null : position.get(0));
            names.forEach(name -> row.add(result.values().get(name)));
            writeRow(row, out);
        });
    }

    private static void writeRow(List<?> row, Writer out) {
        try {
            out.write(row.stream().map(CsvExport::cell).collect(Collectors.joining(",", "", "\r\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String cell(@Nullable Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return Objects.toString(value, "");
        }
        List<?> members = value instanceof List<?> list ? list : List.of(value);
        String text = members.stream().allMatch(String.class::isInstance)
                ? members.stream().map(String::valueOf).collect(Collectors.joining("; "))
                : Json.text(value);
        return (FORMULA.matcher(text).find() ? "\"'" : "\"") + text.replace("\"", "\"\"") + "\"";
    }
}
