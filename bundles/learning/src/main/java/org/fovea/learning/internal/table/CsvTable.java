package org.fovea.learning.internal.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fovea.api.events.Notation;
import org.fovea.api.events.Tables;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.learning.LookupTable;
import org.fovea.api.learning.Setting;
import org.fovea.learning.internal.shared.Documents;
import org.jspecify.annotations.Nullable;

/** A table in a file. */
public final class CsvTable implements LookupTable {
    private static final Pattern CODE = Pattern.compile("0\\d.*|\\+.*|\\d{16,}");

    private final Supplier<Tables> files;

    public CsvTable(Supplier<Tables> files) {
        this.files = files;
    }

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public Query open(Setting definition, Path folder) {
        definition.only("file", "columns");
        Path file = folder.resolve(definition.require("file").text());
        List<String> key = texts(definition.require("key"));
        Optional<Setting> names = definition.find("columns");
        return () -> {
            Knowledge.Table table = rowsOf(files.get().read(Documents.read(file), key, Notation.DETECTED));
            if (names.isPresent()
                    && names.get().items().size() != table.columns().size()) {
                throw names.get().error("the file has " + table.columns().size() + " columns");
            }
            return new Knowledge.Table(names.map(CsvTable::texts).orElse(table.columns()), table.rows());
        };
    }

    static Knowledge.Table rowsOf(List<Tables.Column> columns) {
        List<List<@Nullable Object>> rows = IntStream.range(0, columns.get(0).size())
                .<List<@Nullable Object>>mapToObj(
                        row -> columns.stream().map(column -> cell(column, row)).toList())
                .toList();
        return new Knowledge.Table(columns.stream().map(Tables.Column::name).toList(), rows);
    }

    /** A code such as 007 stays text, and so does a title such as 1984. */
    private static @Nullable Object cell(Tables.Column column, int row) {
        String text = column.text(row);
        if (text == null || !column.isNumeric() || CODE.matcher(text).matches()) {
            return text;
        }
        Object value = column.value(row);
        return value instanceof Double number && number.longValue() == number
                ? Long.valueOf(number.longValue())
                : value;
    }

    private static List<String> texts(Setting list) {
        return list.items().stream().map(Setting::text).toList();
    }
}
