package org.fovea.live.internal.store;

import java.time.Instant;
import java.util.List;
import org.fovea.api.live.Operations;
import org.fovea.api.processing.ProcessingState;

/** Who changed what, and at which event time. Kept for good. */
public final class ActionTable {
    private ActionTable() {}

    /** An action that has no number or time yet. */
    public record Draft(String who, String kind, String subject, String detail) {}

    public static void add(Sql sql, Draft action, Instant at, long watermark) {
        sql.update(
                "INSERT INTO actions (at, event_time, who, kind, subject, detail) VALUES (?, ?, ?, ?, ?, ?)",
                at.toEpochMilli(),
                watermark == ProcessingState.NOT_STARTED ? null : watermark,
                action.who(),
                action.kind(),
                action.subject(),
                action.detail());
    }

    public static List<Operations.Action> read(Sql sql, long after, int limit) {
        return sql.list(
                "SELECT * FROM actions WHERE number > ? ORDER BY number LIMIT ?",
                row -> new Operations.Action(
                        row.getLong(1),
                        Instant.ofEpochMilli(row.getLong(2)),
                        Sql.optionalNumber(row, 3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6),
                        row.getString(7)),
                after,
                limit);
    }
}
