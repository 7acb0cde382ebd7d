package org.fovea.live.internal.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.results.Log;
import org.fovea.json.JsonReader;
import org.jspecify.annotations.Nullable;

/** Makes events of the stored lines of results, as programs got them. */
public final class StoredResults {
    private static final JsonFactory FACTORY = new JsonFactory();
    private static final JsonReader READER = new JsonReader(
            json -> json.getNumberValue() instanceof Integer whole ? Long.valueOf(whole) : json.getNumberValue());

    private final Sql sql;
    private final BiFunction<String, String, @Nullable String> iris;
    private final Map<List<Object>, Map<Object, List<String>>> lockedBySituation = new HashMap<>();

    private record Row(boolean isResult, String template, int situation, long time, String json) {}

    /** Takes what gives the IRI of a node, as a template names it. */
    public StoredResults(Sql sql, BiFunction<String, String, @Nullable String> iris) {
        this.sql = sql;
        this.iris = iris;
    }

    /** The newest of a span, by time. The schedule's time is that of the latest frame end or indication so far. */
    public List<DerivedEvent> read(TimeFrame span, int most) {
        List<Row> rows = sql.list(
                """
                SELECT log, template, situation, time, json FROM output WHERE time >= ? AND time < ?
                AND (log = 'RESULTS' OR (log = 'INDICATIONS' AND situation IS NOT NULL)) ORDER BY number DESC LIMIT ?""",
                row -> new Row(
                        Log.RESULTS.name().equals(row.getString(1)),
                        row.getString(2),
                        row.getInt(3),
                        row.getLong(4),
                        row.getString(5)),
                span.start(),
                span.end(),
                most);
        Collections.reverse(rows);
        List<DerivedEvent> events = new ArrayList<>();
        long time = span.start();
        for (Row row : rows) {
            time = Math.max(time, row.time());
            if (row.isResult()) {
                Map<String, @Nullable Object> fields = fields(row.json());
                List<String> nodes = lockedBySituation
                        .computeIfAbsent(List.of(row.template(), row.situation()), first -> locked(row))
                        .getOrDefault(fields.get("iteration"), List.of());
                events.add(
                        new DerivedEvent(row.template(), row.template(), time, nodes, row.situation(), fields, null));
            }
        }
        return events;
    }

    /** By iteration. Before its first, a situation has the nodes that it asked for. */
    private Map<Object, List<String>> locked(Row result) {
        Map<Object, List<String>> locked = new HashMap<>();
        for (String line : sql.list(
                "SELECT json FROM output INDEXED BY output_situation WHERE template = ? AND situation = ? AND log = 'REGISTRATIONS'",
                row -> row.getString(1),
                result.template(),
                result.situation())) {
            Map<String, @Nullable Object> request = fields(line);
            if (request.get("locked") instanceof List<?> nodes && request.get("iteration") instanceof Long iteration) {
                List<String> named = nodes.stream()
                        .flatMap(node -> Stream.ofNullable(iris.apply(result.template(), String.valueOf(node))))
                        .toList();
                locked.put(iteration, named);
                locked.putIfAbsent(iteration - 1, named);
            }
        }
        return locked;
    }

    private static Map<String, @Nullable Object> fields(String line) {
        try (JsonParser json = FACTORY.createParser(line)) {
            json.nextToken();
            return READER.object(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
