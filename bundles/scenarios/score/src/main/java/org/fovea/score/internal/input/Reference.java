package org.fovea.score.internal.input;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** What really happened: a simulator's truth, or a table. Its content tells which, not its name. */
public final class Reference {
    private static final int TRUTH_VERSION = 1;

    private final Path file;
    private final List<Row> rows;
    private final Set<String> columns;
    private final @Nullable Row header;

    private Reference(Path file, List<Row> rows, List<String> columns) {
        this.file = file;
        this.rows = rows;
        this.columns = columns.stream().map(Row::key).collect(Collectors.toSet());
        this.header = columns.isEmpty() && !rows.isEmpty() && rows.get(0).is("type", "header") ? rows.get(0) : null;
        if (header != null && header.number("version") != TRUTH_VERSION) {
            throw header.error("this truth has version " + header.text("version") + ", but only version "
                    + TRUTH_VERSION + " can be read");
        }
    }

    /** A folder stands for the truth.jsonl in it. */
    public static Reference read(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve("truth.jsonl") : path;
        String text = TextFiles.read(file);
        if (text.stripLeading().startsWith("{")) {
            return new Reference(file, JsonRows.read(file, text), List.of());
        }
        TableRows table = TableRows.read(file, text);
        return new Reference(file, table.rows(), table.header());
    }

    public Path file() {
        return file;
    }

    /** Whether a simulator wrote it, so that it lists everything that happened. */
    public boolean isTruth() {
        return header != null;
    }

    /** Whether it is the truth of this scenario, even one in which nothing happened. */
    public boolean isTruthOf(String scenario) {
        return header != null && header.is("scenario", scenario);
    }

    /** Whether it has a column or field of any of these names. */
    public boolean has(String... names) {
        return Arrays.stream(names).map(Row::key).anyMatch(columns::contains)
                || rows.stream().anyMatch(row -> row.has(names));
    }

    public List<Row> rows() {
        return rows;
    }

    /** The lines of a truth that have this type; all rows of any other reference. */
    public List<Row> rows(String type) {
        return isTruth() ? rows.stream().filter(row -> row.is("type", type)).toList() : rows;
    }

    public InputException error(String code, String message) {
        return new InputException(SourcePosition.of(file.toString()), code, message);
    }
}
