package org.fovea.streams.internal.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** JSON Lines as rows: each line is an object, whose keys name its cells. */
public final class JsonRows {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxStringLength(Limits.CELL_CHARACTERS)
                    .build())
            .build();

    private final String file;
    private final BufferedReader lines;
    private final Row row;
    private final List<String> keys = new ArrayList<>();
    private long line;

    public JsonRows(String file, Reader text) {
        this.file = file;
        this.lines = new BufferedReader(new BoundedLines(text));
        this.row = new Row(file);
    }

    /** The keys of the current row. */
    public List<String> keys() {
        return keys;
    }

    /** The next row, valid until the one after it is read; null at the end. Reading can go on after a BadRow. */
    public @Nullable Row next() throws IOException {
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            line++;
            if (!text.isBlank() && !text.startsWith("#") && !text.startsWith("//")) {
                parse(text);
                return row;
            }
        }
        return null;
    }

    private void parse(String text) throws IOException {
        row.beginJson(line, text);
        keys.clear();
        try (JsonParser parser = JSON.createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw bad(text, 1, "expected one JSON object on this line");
            }
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                keys.add(key);
                JsonToken token = parser.nextToken();
                int column = parser.currentTokenLocation().getColumnNr();
                switch (token) {
                    case START_OBJECT -> row.addJson("{...}", column, fields(parser));
                    case START_ARRAY -> row.addJson("[...]", column, Map.of("items", items(parser)));
                    case VALUE_NULL -> row.addJson("", column, null);
                    default -> row.addJson(parser.getText(), column, null);
                }
            }
            if (parser.nextToken() != null) {
                throw bad(
                        text, parser.currentTokenLocation().getColumnNr(), "expected the line to end after its object");
            }
        } catch (JsonEOFException e) {
            throw bad(text, text.length() + 1, "the line ends before its object does");
        } catch (StreamConstraintsException e) {
            throw bad(
                    text,
                    1,
                    "this line exceeds a limit: "
                            + firstClause(e.getOriginalMessage().replaceAll(", from `.*`", "")));
        } catch (JsonProcessingException e) {
            int column = e.getLocation() == null ? 1 : e.getLocation().getColumnNr();
            throw bad(text, column, "this is not JSON: " + firstClause(e.getOriginalMessage()));
        }
    }

    /** Leaves out the parser's advice to programmers. */
    private static String firstClause(String message) {
        return message.split(": enable |: was expecting \\(| \\(for |\\n", 2)[0].replaceAll("\\p{Cc}", "?");
    }

    private BadRow bad(String text, int column, String message) {
        return new BadRow(new SourcePosition(file, Row.lineNumber(line), column, text), "bad-json", message, null);
    }

    private static Map<String, @Nullable Object> fields(JsonParser parser) throws IOException {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            fields.put(key, value(parser));
        }
        return Collections.unmodifiableMap(fields);
    }

    private static Object items(JsonParser parser) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(parser));
        }
        return Collections.unmodifiableList(items);
    }

    private static @Nullable Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> fields(parser);
            case START_ARRAY -> items(parser);
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? (Object) parser.getDoubleValue()
                        : (Object) parser.getLongValue();
            case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> null;
            default -> parser.getText();
        };
    }

    /** Refuses an endless line before it fills the memory. */
    private final class BoundedLines extends FilterReader {
        private int length;

        BoundedLines(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] into, int offset, int most) throws IOException {
            int count = super.read(into, offset, most);
            int tail = 0;
            while (tail < count && into[offset + count - tail - 1] != '\n' && into[offset + count - tail - 1] != '\r') {
                tail++;
            }
            length = tail < count ? tail : length + tail;
            if (length > Limits.LINE_CHARACTERS) {
                throw Limits.lineTooLong(file, line + 1);
            }
            return count;
        }
    }
}
