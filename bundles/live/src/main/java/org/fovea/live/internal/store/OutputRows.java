package org.fovea.live.internal.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.fovea.api.live.OutputCopies;
import org.fovea.api.results.Log;

/** Rows of output as they are stored, to copy them between stores. */
public final class OutputRows {
    private OutputRows() {}

    public static List<OutputCopies.Row> read(Sql sql, long first, long last) {
        return sql.list(
                "SELECT number, log, id, template, situation, type, time, json FROM output WHERE number BETWEEN ? AND ? ORDER BY number",
                OutputRows::row,
                first,
                last);
    }

    private static OutputCopies.Row row(ResultSet row) throws SQLException {
        Long situation = Sql.optionalNumber(row, 5);
        return new OutputCopies.Row(
                row.getLong(1),
                Log.valueOf(row.getString(2)),
                row.getString(3),
                row.getString(4),
                situation == null ? null : situation.intValue(),
                row.getString(6),
                row.getLong(7),
                row.getString(8));
    }

    /** How far an origin has got is kept as a receiver's position is. */
    public static void add(Sql sql, String origin, List<OutputCopies.Row> rows, Instant written) {
        String position = "from/" + origin;
        long reached = OutputTable.delivered(sql, position);
        for (OutputCopies.Row row : rows) {
            if (row.number() > reached) {
                reached = row.number();
                sql.update(
                        "INSERT INTO output (written, log, id, template, situation, type, time, json) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                        written.toEpochMilli(),
                        row.log(),
                        row.id(),
                        row.template(),
                        row.situation(),
                        row.type(),
                        row.time(),
                        row.json());
            }
        }
        OutputTable.markDelivered(sql, position, reached);
    }
}
