package org.fovea.streams.internal.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** JSON Lines as rows: each line is an object, whose keys name its cells. */
public final class JsonRows {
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
        try (JsonParser parser = JsonObjects.JSON.createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw bad(text, 1, "expected one JSON object on this line");
            }
            JsonObjects.read(parser, row, keys);
            if (parser.nextToken() != null) {
                throw bad(
                        text, parser.currentTokenLocation().getColumnNr(), "expected the line to end after its object");
            }
        } catch (JsonEOFException e) {
            throw bad(text, text.length() + 1, "the line ends before its object does");
        } catch (JsonProcessingException e) {
            int column = e instanceof StreamConstraintsException || e.getLocation() == null
                    ? 1
                    : e.getLocation().getColumnNr();
            throw bad(text, column, JsonObjects.describe(e));
        }
    }

    private BadRow bad(String text, int column, String message) {
        return new BadRow(new SourcePosition(file, Row.lineNumber(line), column, text), "bad-json", message, null);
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
