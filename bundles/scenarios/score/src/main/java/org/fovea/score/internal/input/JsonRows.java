package org.fovea.score.internal.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.json.JsonReader;

/** Reads JSON Lines. */
final class JsonRows {
    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonRows() {}

    static List<Row> read(Path file, String text) {
        List<Row> rows = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            SourcePosition position = new SourcePosition(file.toString(), ++number, 1);
            if (!line.isBlank()) {
                rows.add(new Row(position, object(line, position)));
            }
        }
        return rows;
    }

    private static Map<?, ?> object(String line, SourcePosition position) {
        try (JsonParser json = FACTORY.createParser(line)) {
            json.nextToken();
            if (JsonReader.DECIMALS.value(json) instanceof Map<?, ?> fields && json.nextToken() == null) {
                return fields;
            }
            throw new InputException(position, "bad-json", "expected one JSON object on this line");
        } catch (IOException e) {
            throw new InputException(position, "bad-json", "this line is not JSON, or is cut short");
        }
    }
}
