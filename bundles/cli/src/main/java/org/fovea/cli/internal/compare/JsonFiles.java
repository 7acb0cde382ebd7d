package org.fovea.cli.internal.compare;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.json.JsonFaults;
import org.fovea.json.JsonReader;
import org.jspecify.annotations.Nullable;

/** Reads the JSON objects of a log or an expectation as maps, lists, text, booleans and BigDecimals. */
final class JsonFiles {
    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonFiles() {}

    /** An object, and the line that it starts on. */
    record Line(int number, Map<String, @Nullable Object> fields) {
        @Nullable
        Object get(String name) {
            return fields.get(name);
        }
    }

    static List<Line> read(Path file) {
        try (InputStream bytes = Files.newInputStream(file);
                JsonParser json = FACTORY.createParser(bytes)) {
            List<Line> lines = new ArrayList<>();
            while (json.nextToken() != null) {
                if (json.currentToken() != JsonToken.START_OBJECT) {
                    throw faulty(file, json.currentTokenLocation(), "expected a JSON object");
                }
                lines.add(new Line(json.currentTokenLocation().getLineNr(), JsonReader.DECIMALS.object(json)));
            }
            return lines;
        } catch (JsonProcessingException e) {
            throw faulty(
                    file,
                    Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA),
                    "this is not JSON: " + JsonFaults.cause(e));
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    private static InputException faulty(Path file, JsonLocation at, String problem) {
        return new InputException(
                new SourcePosition(file.toString(), Math.max(0, at.getLineNr()), at.getColumnNr()),
                "bad-json",
                problem);
    }
}
