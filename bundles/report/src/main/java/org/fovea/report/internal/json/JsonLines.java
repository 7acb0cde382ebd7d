package org.fovea.report.internal.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiConsumer;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.json.JsonReader;
import org.jspecify.annotations.Nullable;

/** Reads a file of JSON objects, one at a time. */
public final class JsonLines {
    private JsonLines() {}

    /** Gives each object with its place. Throws an InputException for a file that holds anything else. */
    public static void read(Path file, BiConsumer<Map<String, @Nullable Object>, SourcePosition> reader) {
        SourcePosition place = SourcePosition.of(file.toString());
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = Json.parser(in)) {
            while (json.nextToken() != null) {
                place = new SourcePosition(
                        file.toString(), json.currentTokenLocation().getLineNr(), 1);
                reader.accept(JsonReader.DECIMALS.object(json), place);
            }
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw notJson(at == null ? place : new SourcePosition(file.toString(), at.getLineNr(), at.getColumnNr()));
        } catch (CharConversionException e) {
            throw notJson(place);
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    private static InputException notJson(SourcePosition place) {
        return new InputException(place, "json-syntax", "expected one JSON object a line, in UTF-8");
    }
}
