package org.fovea.report.internal.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.fovea.report.internal.json.Json;
import org.jspecify.annotations.Nullable;

/** A feature for each result, and then one for each situation's track. */
final class GeoJsonExport {
    private static final Pattern PATH = Pattern.compile("(path|route)s?$", Pattern.CASE_INSENSITIVE);

    private final Places places;
    private final Writer out;

    /** By the properties of the track. */
    private final Map<Map<String, @Nullable Object>, List<List<Number>>> tracks = new LinkedHashMap<>();

    private String separator = "\n";

    GeoJsonExport(Places places, Writer out) {
        this.places = places;
        this.out = out;
    }

    void write(Path log) throws IOException {
        out.write("{\"type\":\"FeatureCollection\",\"features\":[");
        ResultLine.read(log, this::add);
        tracks.forEach((properties, track) -> {
            if (track.size() > 1) {
                writeFeature(geometry("LineString", track), properties);
            }
        });
        out.write("\n]}\n");
    }

    private void add(ResultLine result) {
        Map<String, @Nullable Object> properties = new LinkedHashMap<>(result.fields());
        properties.put("values", result.values());
        List<Number> position = result.position();
        if (position.isEmpty()) {
            writeFeature(geometryOfNodes(result.values()), properties);
            return;
        }
        writeFeature(geometry("Point", position), properties);
        Map<String, @Nullable Object> track = new LinkedHashMap<>();
        track.put("id", properties.get("template") + "/" + properties.get("situation"));
        track.put("template", properties.get("template"));
        track.put("situation", properties.get("situation"));
        track.put("type", "track");
        tracks.computeIfAbsent(track, first -> new ArrayList<>()).add(position);
    }

    private @Nullable Object geometryOfNodes(Map<?, ?> values) {
        List<List<List<Object>>> lines = new ArrayList<>();
        Set<Integer> named = new LinkedHashSet<>();
        values.forEach((name, value) -> {
            List<Integer> nodes = places.nodes(value);
            if (!nodes.isEmpty() && PATH.matcher(name.toString()).find()) {
                lines.add(places.coordinates(nodes));
            } else if (value instanceof List<?> paths && paths.stream().allMatch(this::isPath)) {
                paths.forEach(path -> lines.add(places.coordinates(places.nodes(path))));
            } else {
                named.addAll(nodes);
            }
        });
        lines.removeIf(line -> line.size() < 2);
        if (!lines.isEmpty()) {
            return geometry("MultiLineString", lines);
        }
        List<List<Object>> points = places.coordinates(named);
        return points.isEmpty() ? null : geometry("MultiPoint", points);
    }

    private boolean isPath(@Nullable Object value) {
        return value instanceof List<?> && !places.nodes(value).isEmpty();
    }

    private static Map<String, Object> geometry(String type, List<?> coordinates) {
        Map<String, Object> geometry = new LinkedHashMap<>();
        geometry.put("type", type);
        geometry.put("coordinates", coordinates);
        return geometry;
    }

    private void writeFeature(@Nullable Object geometry, Map<String, @Nullable Object> properties) {
        try {
            out.write(separator + "{\"type\":\"Feature\",\"geometry\":" + Json.text(geometry) + ",\"properties\":"
                    + Json.text(properties) + "}");
            separator = ",\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
