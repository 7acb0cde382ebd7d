package org.fovea.live.internal.store;

import java.util.List;
import java.util.Optional;
import org.fovea.api.live.Intake;

/** The keys of the messages that were taken. Each connector has its own, so that a busy one crowds out no other's. */
public final class KeyTable {
    static final int KEPT = 1_000_000;

    private KeyTable() {}

    public static Optional<Intake.Receipt> find(Sql sql, Intake.Source source, String key) {
        return sql.first(
                "SELECT accepted, set_aside FROM keys WHERE connector = ? AND source = ? AND key = ?",
                row -> new Intake.Receipt(row.getInt(1), row.getInt(2), true, List.of()),
                source.connector(),
                source.name(),
                key);
    }

    public static void add(Sql sql, Intake.Source source, String key, Intake.Receipt receipt) {
        sql.update(
                "INSERT INTO keys VALUES (?1, (SELECT coalesce(max(number), 0) + 1 FROM keys WHERE connector = ?1), ?2, ?3, ?4, ?5)",
                source.connector(),
                source.name(),
                key,
                receipt.accepted(),
                receipt.setAside());
    }

    static int prune(Sql sql) {
        int dropped = 0;
        for (Optional<String> next = after(sql, ""); next.isPresent(); next = after(sql, next.get())) {
            long oldest = sql.number("SELECT min(number) FROM keys WHERE connector = ?", next.get());
            long newest = sql.number("SELECT max(number) FROM keys WHERE connector = ?", next.get());
            dropped += sql.update(
                    "DELETE FROM keys WHERE connector = ? AND number <= ?",
                    next.get(),
                    Math.min(newest - KEPT, oldest + 10L * Housekeeping.ROWS));
        }
        return dropped;
    }

    private static Optional<String> after(Sql sql, String connector) {
        return sql.first(
                "SELECT connector FROM keys WHERE connector > ? ORDER BY connector LIMIT 1",
                row -> row.getString(1),
                connector);
    }
}
