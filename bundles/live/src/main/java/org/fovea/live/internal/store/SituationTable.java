package org.fovea.live.internal.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fovea.api.live.Operations;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.results.Output;
import org.jspecify.annotations.Nullable;

/** Every situation so far, as the stored output tells of it. */
public final class SituationTable {
    private static final String SELECT =
            "SELECT template, number, ending, started, nodes, iteration, frame_start, frame_end, results, acknowledged_by, reason FROM situations ";

    private SituationTable() {}

    public static void follow(Sql sql, Output output) {
        if (output instanceof Output.Requested requested
                && requested.collidesWith().isEmpty()) {
            AreaRegistration granted = requested.request();
            sql.update(
                    """
                    INSERT INTO situations (template, number, iteration, frame_start, frame_end, run_start, run_end, started, nodes)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?4, ?5, ?4, ?6)
                    ON CONFLICT DO UPDATE SET iteration = ?3, run_start = frame_start, run_end = frame_end, frame_start = ?4, frame_end = ?5,
                    ending = NULL, reason = NULL""",
                    output.template(),
                    granted.situation(),
                    granted.iteration(),
                    granted.frame().start(),
                    granted.frame().end(),
                    // Kept only for a situation that is split off, since no indication follows to name its nodes.
                    String.join("\n", granted.locked()));
        } else if (output instanceof Output.Classified told && told.situation() != null) {
            sql.update(
                    "UPDATE situations SET started = ?, nodes = ? WHERE template = ? AND number = ? AND results = 0",
                    told.indication().indicatedAt(),
                    String.join("\n", told.indication().nodes()),
                    output.template(),
                    told.situation());
        } else if (output instanceof Output.Result result) {
            sql.update(
                    "UPDATE situations SET results = ?, ending = ?, reason = ?, iteration = ?, frame_start = ?, frame_end = ? WHERE template = ? AND number = ?",
                    result.sequence(),
                    result.type() == Output.Result.Type.INTERIM ? null : result.type(),
                    result.reason(),
                    result.iteration(),
                    result.frame().start(),
                    result.frame().end(),
                    output.template(),
                    result.situation());
        }
    }

    public static List<Operations.Situation> list(
            Sql sql, @Nullable String template, boolean liveOnly, int offset, int limit) {
        return sql.list(
                SELECT + "WHERE (?1 IS NULL OR template = ?1)" + (liveOnly ? " AND ending IS NULL" : "")
                        + " ORDER BY rowid DESC LIMIT ?2 OFFSET ?3",
                SituationTable::situation,
                template,
                limit,
                offset);
    }

    public static Optional<Operations.Situation> find(Sql sql, String template, int number) {
        return sql.first(SELECT + "WHERE template = ? AND number = ?", SituationTable::situation, template, number);
    }

    /** By template; those without any are left out. */
    public static Map<String, Integer> countLive(Sql sql) {
        return sql
                .list(
                        "SELECT template, count(*) FROM situations INDEXED BY situations_live WHERE ending IS NULL GROUP BY template",
                        row -> Map.entry(row.getString(1), row.getInt(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public static int started(Sql sql, String template) {
        return (int) sql.number("SELECT max(number) FROM situations WHERE template = ?", template);
    }

    /** The results that would end a template's live situations, for when it cannot run to give them. */
    public static List<Output.Result> endings(Sql sql, String template, Output.Result.Type type, String reason) {
        return sql.list(
                "SELECT number, results, iteration, run_start, run_end FROM situations WHERE template = ? AND ending IS NULL ORDER BY number",
                row -> new Output.Result(
                        template,
                        row.getInt(1),
                        row.getInt(2) + 1,
                        type,
                        row.getInt(3) - 1,
                        new TimeFrame(row.getLong(4), row.getLong(5)),
                        false,
                        Map.of(),
                        null,
                        reason,
                        null),
                template);
    }

    public static boolean acknowledge(Sql sql, String template, int number, String who) {
        return sql.update(
                        "UPDATE situations SET acknowledged_by = ? WHERE template = ? AND number = ?",
                        who,
                        template,
                        number)
                > 0;
    }

    private static Operations.Situation situation(ResultSet row) throws SQLException {
        String ending = row.getString(3);
        return new Operations.Situation(
                row.getString(1),
                row.getInt(2),
                ending == null ? null : Output.Result.Type.valueOf(ending),
                row.getLong(4),
                Area.of(row.getString(5).lines().toList()),
                row.getInt(6),
                new TimeFrame(row.getLong(7), row.getLong(8)),
                row.getInt(9),
                row.getString(10),
                row.getString(11));
    }
}
