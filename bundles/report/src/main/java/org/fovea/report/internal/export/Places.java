package org.fovea.report.internal.export;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.source.InputException;
import org.fovea.json.JsonReader;
import org.fovea.report.internal.ReportPage;
import org.fovea.report.internal.json.Json;
import org.jspecify.annotations.Nullable;

/** Where a run's nodes are, as its report has it. */
final class Places {
    private final Map<String, Integer> numbers = new HashMap<>();

    /** Longitude and latitude, by the node's number. */
    private final Map<Integer, List<Object>> coordinates = new HashMap<>();

    /** Knows no node if there is no such file. Throws an InputException if it is damaged. */
    Places(Path report) {
        if (Files.notExists(report)) {
            return;
        }
        try (InputStream data = ReportPage.data(report);
                JsonParser json = Json.parser(data)) {
            json.nextToken();
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                json.nextToken();
                if (name.equals("map")) {
                    read(JsonReader.DECIMALS.object(json));
                    return;
                }
                json.skipChildren();
            }
        } catch (IOException e) {
            throw InputException.unreadable(report, e);
        }
    }

    private void read(Map<String, @Nullable Object> map) {
        for (Object alias : list(map.get("aliases"))) {
            numbers.put(String.valueOf(list(alias).get(0)), number(list(alias).get(1)));
        }
        List<?> names = list(map.get("names"));
        for (int node = 0; node < names.size(); node++) {
            numbers.put(String.valueOf(names.get(node)), node);
            Object lon = list(map.get("x")).get(node);
            Object lat = list(map.get("y")).get(node);
            if (lon != null && lat != null && "geographic".equals(map.get("layout"))) {
                coordinates.put(node, List.of(lon, lat));
            }
        }
        list(map.get("unplaced")).forEach(node -> coordinates.remove(number(node)));
        List<?> ports = list(map.get("ports"));
        for (int i = 0; i < ports.size(); i += 3) {
            List<Object> owner = coordinates.get(number(ports.get(i + 1)));
            if (owner != null) {
                coordinates.put(number(ports.get(i)), owner);
            }
        }
    }

    /** The numbers of the nodes that a value names, if it is a text or a list of texts. */
    List<Integer> nodes(@Nullable Object value) {
        List<?> members = value instanceof String name ? List.of(name) : list(value);
        return members.stream().allMatch(String.class::isInstance)
                ? members.stream().map(numbers::get).filter(Objects::nonNull).toList()
                : List.of();
    }

    /** Of those that have a position. */
    List<List<Object>> coordinates(Collection<Integer> nodes) {
        return nodes.stream().map(coordinates::get).filter(Objects::nonNull).toList();
    }

    private static List<?> list(@Nullable Object value) {
        return value instanceof List<?> list ? list : List.of();
    }

    private static int number(@Nullable Object value) {
        return value instanceof Number number ? number.intValue() : -1;
    }
}
