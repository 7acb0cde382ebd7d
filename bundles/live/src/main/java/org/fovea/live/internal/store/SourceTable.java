package org.fovea.live.internal.store;

import java.util.Map;
import java.util.stream.Collectors;
import org.fovea.api.live.Intake;

/** The sources that the watermark waits for, so that it still waits for them after a restart. */
public final class SourceTable {
    private SourceTable() {}

    /** Each with its newest event time. */
    public static Map<Intake.Source, Long> read(Sql sql) {
        return sql
                .list(
                        "SELECT * FROM sources",
                        row -> Map.entry(new Intake.Source(row.getString(1), row.getString(2)), row.getLong(3)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public static void put(Sql sql, Intake.Source source, long newest) {
        sql.update("INSERT OR REPLACE INTO sources VALUES (?, ?, ?)", source.connector(), source.name(), newest);
    }

    public static void remove(Sql sql, Intake.Source source) {
        sql.update("DELETE FROM sources WHERE connector = ? AND name = ?", source.connector(), source.name());
    }
}
