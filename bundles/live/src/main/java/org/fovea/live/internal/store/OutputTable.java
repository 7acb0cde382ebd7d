package org.fovea.live.internal.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.live.OutputStore;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.results.OutputFormat;
import org.jspecify.annotations.Nullable;

/** The lines of all logs, and how far each receiver has got. */
public final class OutputTable {
    private OutputTable() {}

    public static long last(Sql sql) {
        return sql.number("SELECT seq FROM sqlite_sequence WHERE name = 'output'");
    }

    public static void add(Sql sql, Output output, OutputFormat.Line line, Instant written) {
        Facets facets = Facets.of(output);
        sql.update(
                "INSERT INTO output (written, log, id, template, situation, type, time, json) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                written.toEpochMilli(),
                line.log(),
                output instanceof Output.Result result ? result.id() : null,
                output.template(),
                facets.situation(),
                facets.type(),
                facets.time(),
                line.json());
    }

    /** One query for each log, since each can then follow an index in order. */
    public static List<OutputStore.Entry> read(Sql sql, long after, OutputStore.Filter filter, int limit) {
        // Fixed first, or a later query could see entries beyond one that an earlier query came too soon for.
        long last = last(sql);
        String index = filter.template() != null && filter.situation() != null ? "output_situation" : "output_log";
        Map<String, Object> conditions = new LinkedHashMap<>();
        conditions.put("number > ?", after);
        conditions.put("number <= ?", last);
        conditions.compute("template = ?", (condition, none) -> filter.template());
        conditions.compute("situation = ?", (condition, none) -> filter.situation());
        conditions.compute("type = ?", (condition, none) -> filter.type());
        conditions.compute("time >= ?", (condition, none) -> filter.from());
        conditions.compute("time < ?", (condition, none) -> filter.to());
        String query = "SELECT number, id, template, json FROM output INDEXED BY " + index + " WHERE "
                + String.join(" AND ", conditions.keySet()) + " AND log = ? ORDER BY number LIMIT ?";
        return filter.logs().stream()
                .flatMap(log -> sql
                        .list(
                                query,
                                row -> entry(log, row),
                                Stream.concat(conditions.values().stream(), Stream.of(log, limit))
                                        .toArray())
                        .stream())
                .sorted(Comparator.comparingLong(OutputStore.Entry::number))
                .limit(limit)
                .toList();
    }

    private static OutputStore.Entry entry(Log log, ResultSet row) throws SQLException {
        long number = row.getLong(1);
        String id = Objects.requireNonNullElse(row.getString(2), log.name().toLowerCase(Locale.ROOT) + "/" + number);
        return new OutputStore.Entry(number, log, id, row.getString(3), row.getString(4));
    }

    public static long delivered(Sql sql, String receiver) {
        return sql.number("SELECT number FROM receivers WHERE name = ?", receiver);
    }

    public static void markDelivered(Sql sql, String receiver, long number) {
        sql.update("INSERT OR REPLACE INTO receivers VALUES (?, ?)", receiver, number);
    }

    /** Results are kept for good. */
    static int prune(Sql sql, Instant before, long deliveredUpTo) {
        return Stream.of(Log.INDICATIONS, Log.REGISTRATIONS, Log.RELEASES, Log.RESPONSES, Log.MATCHES)
                .mapToInt(log -> sql.update("""
                        DELETE FROM output WHERE written < ? AND +number <= ?
                        AND number IN (SELECT number FROM output WHERE log = ? ORDER BY number LIMIT ?)""", before.toEpochMilli(), deliveredUpTo, log, Housekeeping.ROWS))
                .sum();
    }

    /** What a line can be found by. */
    private record Facets(
            @Nullable Integer situation, @Nullable String type, long time) {
        private static String word(Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        }

        static Facets of(Output output) {
            if (output instanceof Output.Result result) {
                return new Facets(
                        result.situation(), word(result.type()), result.frame().end());
            }
            if (output instanceof Output.Classified told) {
                return new Facets(
                        told.situation(),
                        word(told.classification()),
                        told.indication().indicatedAt());
            }
            if (output instanceof Output.Logged line) {
                return new Facets(null, line.subject(), line.time());
            }
            AreaRegistration registration = output instanceof Output.Requested requested
                    ? requested.request()
                    : ((Output.Released) output).release().registration();
            return new Facets(
                    registration.situation(), null, registration.frame().end());
        }
    }
}
