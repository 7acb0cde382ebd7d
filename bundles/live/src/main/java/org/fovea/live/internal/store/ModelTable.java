package org.fovea.live.internal.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/** The versions of models and tables with their event times, for as long as the journal has events that they bear on. */
public final class ModelTable {
    private ModelTable() {}

    private record Row(
            long since,
            String name,
            int version,
            String file,
            @Nullable String content) {}

    public static void add(Sql sql, ModelChange change) {
        Document file = change.file();
        if (file != null) {
            StateTable.add(sql, file);
        }
        sql.update(
                "INSERT INTO models (since, name, version, file, content) VALUES (?, ?, ?, ?, ?)",
                change.time(),
                change.name(),
                change.version(),
                file == null ? "" : file.name(),
                file == null ? null : file.sha256());
    }

    /** All changes. The files of those that are known already are not read again. */
    public static List<ModelChange> read(Sql sql, List<ModelChange> known) {
        Map<List<String>, Document> files = new HashMap<>();
        known.stream()
                .flatMap(change -> Stream.ofNullable(change.file()))
                .forEach(file -> files.put(List.of(file.name(), file.sha256()), file));
        return rows(sql).stream()
                .map(row -> change(sql, row, row.since(), files))
                .toList();
    }

    static List<ModelChange> within(Sql sql, TimeFrame span) {
        List<Row> kept = new ArrayList<>();
        for (Row row : rows(sql)) {
            if (row.since() <= span.start() && row.content() == null) {
                kept.removeIf(gone -> gone.name().equals(row.name()) && gone.version() == row.version());
                kept.add(row);
            } else if (row.since() < span.end()) {
                kept.add(row);
            }
        }
        Map<List<String>, Document> files = new HashMap<>();
        return kept.stream()
                .map(row -> change(sql, row, row.since() <= span.start() ? ModelChange.ALWAYS : row.since(), files))
                .toList();
    }

    private static List<Row> rows(Sql sql) {
        return sql.list(
                "SELECT since, name, version, file, content FROM models ORDER BY number",
                row -> new Row(row.getLong(1), row.getString(2), row.getInt(3), row.getString(4), row.getString(5)));
    }

    private static ModelChange change(Sql sql, Row row, long since, Map<List<String>, Document> files) {
        String content = row.content();
        Document file = content == null
                ? null
                : files.computeIfAbsent(
                        List.of(row.file(), content),
                        first -> StateTable.document(sql, row.file(), content).orElseThrow());
        return new ModelChange(since, row.name(), row.version(), file);
    }

    /** The hashes of all the contents that it names. */
    static List<String> contents(Sql sql) {
        return sql.list("SELECT content FROM models WHERE content IS NOT NULL", row -> row.getString(1));
    }

    /** Drops what was withdrawn before the oldest event. The highest number of a name stays, so that it is not used again. */
    static int prune(Sql sql) {
        return sql.update("""
                DELETE FROM models AS old WHERE EXISTS (
                  SELECT 1 FROM models AS gone
                  WHERE gone.name = old.name AND gone.version = old.version AND gone.content IS NULL
                  AND (gone.number > old.number OR gone.number = old.number
                    AND EXISTS (SELECT 1 FROM models WHERE name = old.name AND version > old.version))
                  AND NOT EXISTS (SELECT 1 FROM journal WHERE earliest < gone.since))""");
    }
}
