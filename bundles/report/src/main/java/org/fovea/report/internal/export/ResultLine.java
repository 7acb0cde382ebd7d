package org.fovea.report.internal.export;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.fovea.report.internal.json.JsonLines;

/**
 * A line of results.jsonl, as both exports take it.
 *
 * @param fields those of {@link #FIELDS} that it has, with times in ISO 8601
 */
record ResultLine(Map<String, Object> fields, Map<?, ?> values) {
    static final List<String> FIELDS =
            List.of("id", "template", "situation", "type", "iteration", "start", "end", "into", "splitFrom", "reason");

    private static final Pattern LATITUDE = Pattern.compile("(.*?)lat(?:itude)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern LONGITUDE =
            Pattern.compile("(.*?)(?:lon|lng|long|longitude)", Pattern.CASE_INSENSITIVE);

    /** Holds one line at a time. Throws an InputException for a file that is no log of results. */
    static void read(Path log, Consumer<ResultLine> reader) {
        JsonLines.read(log, (line, place) -> {
            if (!(line.get("values") instanceof Map<?, ?> values
                    && line.get("start") instanceof BigDecimal start
                    && line.get("end") instanceof BigDecimal end)) {
                throw new InputException(place, "not-a-result", "a result needs \"start\", \"end\" and \"values\"");
            }
            line.put("start", iso(start));
            line.put("end", iso(end));
            Map<String, Object> fields = new LinkedHashMap<>();
            FIELDS.forEach(name -> fields.computeIfAbsent(name, line::get));
            reader.accept(new ResultLine(fields, values));
        });
    }

    private static String iso(BigDecimal seconds) {
        return Instant.ofEpochMilli(Math.round(seconds.doubleValue() * 1000)).toString();
    }

    /** A longitude and a latitude with the same stem, among the values or within one; empty if there are none. */
    List<Number> position() {
        return Stream.concat(Stream.of(values), values.values().stream())
                .map(value -> value instanceof Map<?, ?> map ? positionIn(map) : List.<Number>of())
                .filter(position -> !position.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<Number> positionIn(Map<?, ?> map) {
        Map<String, Number> longitudes = byStem(map, LONGITUDE);
        for (Map.Entry<String, Number> lat : byStem(map, LATITUDE).entrySet()) {
            Number lon = longitudes.get(lat.getKey());
            if (lon != null && Math.abs(lat.getValue().doubleValue()) <= 90 && Math.abs(lon.doubleValue()) <= 360) {
                return List.of(lon, lat.getValue());
            }
        }
        return List.of();
    }

    private static Map<String, Number> byStem(Map<?, ?> map, Pattern ending) {
        Map<String, Number> numbers = new LinkedHashMap<>();
        map.forEach((name, value) -> {
            if (value instanceof Number number) {
                Matcher stem = ending.matcher(name.toString());
                if (stem.matches()) {
                    numbers.putIfAbsent(stem.group(1), number);
                }
            }
        });
        return numbers;
    }
}
