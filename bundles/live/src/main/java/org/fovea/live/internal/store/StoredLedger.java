package org.fovea.live.internal.store;

import java.util.List;
import java.util.Optional;
import org.fovea.api.live.Ledger;
import org.jspecify.annotations.Nullable;

/** The table that optional bundles share. */
public final class StoredLedger implements Ledger {
    /** SQLite compares UTF-8 bytes, so this sorts after every text that is in use. */
    private static final String END = Character.toString(Character.MAX_CODE_POINT);

    private final Database database;

    public StoredLedger(Database database) {
        this.database = database;
    }

    @Override
    public Optional<String> get(String shelf, String key) {
        return database.read(sql ->
                sql.first("SELECT value FROM ledger WHERE shelf = ? AND key = ?", row -> row.getString(1), shelf, key));
    }

    @Override
    public List<Entry> first(String shelf, int limit) {
        return entries("ASC", shelf, END, limit);
    }

    @Override
    public List<Entry> last(String shelf, @Nullable String before, int limit) {
        return entries("DESC", shelf, before == null ? END : before, limit);
    }

    @Override
    public long count(String shelf) {
        return database.read(sql -> sql.number("SELECT count(*) FROM ledger WHERE shelf = ?", shelf));
    }

    @Override
    public List<String> shelves(String prefix) {
        return database.read(sql -> sql.list(
                "SELECT DISTINCT shelf FROM ledger WHERE shelf >= ? AND shelf < ? ORDER BY shelf",
                row -> row.getString(1),
                prefix,
                prefix + END));
    }

    @Override
    public void write(List<? extends Change> changes) {
        database.write(sql -> changes.forEach(change -> apply(sql, change)));
    }

    private List<Entry> entries(String direction, String shelf, String before, int limit) {
        return database.read(sql -> sql.list(
                "SELECT key, value FROM ledger WHERE shelf = ? AND key < ? ORDER BY key " + direction + " LIMIT ?",
                row -> new Entry(shelf, row.getString(1), row.getString(2)),
                shelf,
                before,
                limit));
    }

    private static void apply(Sql sql, Change change) {
        if (change instanceof Entry entry) {
            sql.update("INSERT OR REPLACE INTO ledger VALUES (?, ?, ?)", entry.shelf(), entry.key(), entry.value());
        } else if (change instanceof Removal removal) {
            sql.update("DELETE FROM ledger WHERE shelf = ? AND key = ?", removal.shelf(), removal.key());
        } else if (change instanceof Trim trim) {
            sql.update("""
                    DELETE FROM ledger WHERE shelf = ?1
                    AND key <= (SELECT key FROM ledger WHERE shelf = ?1 ORDER BY key DESC LIMIT 1 OFFSET ?2)""", trim.shelf(), trim.kept());
        }
    }
}
