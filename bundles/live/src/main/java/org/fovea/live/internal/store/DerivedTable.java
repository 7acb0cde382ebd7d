package org.fovea.live.internal.store;

import java.util.List;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.results.Output;
import org.fovea.wire.EventFormat;

/**
 * The derived events since the snapshot. Recovery makes them again, unless their writer has been evicted: its watchers
 * must then still see what they saw the first time.
 */
public final class DerivedTable {
    private DerivedTable() {}

    public static void add(Sql sql, List<Output> outputs) {
        for (Output output : outputs) {
            if (output instanceof Output.Derived derived) {
                sql.update(
                        "INSERT INTO derived (stream, event) VALUES (?, ?)",
                        derived.event().stream(),
                        EventFormat.write(derived.event()));
            }
        }
    }

    public static List<DerivedEvent> read(Sql sql, String stream) {
        return sql.list(
                "SELECT event FROM derived WHERE stream = ? ORDER BY number",
                row -> EventFormat.readDerived(row.getBytes(1)),
                stream);
    }

    public static void remove(Sql sql, String stream) {
        sql.update("DELETE FROM derived WHERE stream = ?", stream);
    }

    public static void clear(Sql sql) {
        sql.update("DELETE FROM derived");
    }
}
