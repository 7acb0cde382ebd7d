package org.fovea.live.internal.store;

import java.util.List;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.results.Output;
import org.fovea.wire.EventFormat;

/**
 * The derived events since the snapshot. Recovery makes them again, unless their writer has been evicted: its readers
 * must then still see what they saw the first time.
 */
public final class DerivedTable {
    private DerivedTable() {}

    public static void add(Sql sql, List<Output> outputs) {
        for (Output output : outputs) {
            if (output instanceof Output.Derived derived) {
                sql.update(
                        "INSERT INTO derived (writer, event) VALUES (?, ?)",
                        derived.event().writer(),
                        EventFormat.write(derived.event()));
            }
        }
    }

    public static List<DerivedEvent> read(Sql sql, String writer) {
        return sql.list(
                "SELECT event FROM derived WHERE writer = ? ORDER BY number",
                row -> EventFormat.readDerived(row.getBytes(1)),
                writer);
    }

    public static void remove(Sql sql, String writer) {
        sql.update("DELETE FROM derived WHERE writer = ?", writer);
    }

    public static void clear(Sql sql) {
        sql.update("DELETE FROM derived");
    }
}
