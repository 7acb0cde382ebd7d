package org.fovea.live.internal.store;

import java.time.Instant;
import java.util.List;
import org.fovea.api.live.Intake;

/** The events and messages that were not taken, with their reasons. */
public final class SetAsideTable {
    private SetAsideTable() {}

    public static long last(Sql sql) {
        return sql.number("SELECT seq FROM sqlite_sequence WHERE name = 'set_aside'");
    }

    public static void add(Sql sql, Intake.SetAside entry) {
        sql.update(
                "INSERT INTO set_aside VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                entry.number(),
                entry.received().toEpochMilli(),
                entry.source().connector(),
                entry.source().name(),
                entry.origin(),
                entry.kind(),
                entry.line(),
                entry.text(),
                entry.reason());
    }

    public static List<Intake.SetAside> read(Sql sql, long after, int limit) {
        return sql.list(
                "SELECT * FROM set_aside WHERE number > ? ORDER BY number LIMIT ?",
                row -> new Intake.SetAside(
                        row.getLong(1),
                        Instant.ofEpochMilli(row.getLong(2)),
                        new Intake.Source(row.getString(3), row.getString(4)),
                        row.getString(5),
                        Intake.SetAside.Kind.valueOf(row.getString(6)),
                        row.getInt(7),
                        row.getString(8),
                        row.getString(9)),
                after,
                limit);
    }

    static int prune(Sql sql, Instant before) {
        return sql.update(
                "DELETE FROM set_aside WHERE received < ? AND number IN (SELECT number FROM set_aside ORDER BY number LIMIT ?)",
                before.toEpochMilli(),
                10 * Housekeeping.ROWS);
    }
}
