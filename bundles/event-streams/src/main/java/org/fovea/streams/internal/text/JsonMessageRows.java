package org.fovea.streams.internal.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a JSON message, one after another or in an array. Each is parsed by itself, so that reading finds its
 * way back after a broken one.
 */
public final class JsonMessageRows extends MessageRows {
    private final List<String> keys = new ArrayList<>();
    private boolean inArray;
    private boolean lastWasBroken;
    private int lineStart;

    public JsonMessageRows(String text) {
        super(text);
    }

    /** The keys of the present row. */
    public List<String> keys() {
        return keys;
    }

    /** The next row, valid until the one after it is read; null at the end. */
    public @Nullable Row next() {
        skipToRow();
        if (start == chars.length) {
            // A broken last row takes the closing bracket with it.
            boolean cutShort = inArray && !lastWasBroken;
            inArray = false;
            end = start;
            if (cutShort) {
                throw bad("bad-json", "the message ends before its array does", null);
            }
            return null;
        }
        if (chars[start] != '{') {
            throw broken("expected a JSON object");
        }
        row.beginJson(1, "");
        keys.clear();
        try (JsonParser parser = JsonObjects.JSON.createParser(chars, start, chars.length - start)) {
            parser.nextToken();
            JsonObjects.read(parser, row, keys);
            end = start + (int) parser.currentLocation().getCharOffset();
        } catch (JsonEOFException e) {
            throw broken("the message ends before this object does");
        } catch (JsonProcessingException e) {
            throw broken(JsonObjects.describe(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!endsRow(end)) {
            throw broken("this row goes on after its object");
        }
        lastWasBroken = false;
        requireDecoded();
        return row;
    }

    private void skipToRow() {
        for (start = end; start < chars.length; start++) {
            char c = chars[start];
            if (Lines.isEnd(c)) {
                lineStart = start + 1;
            } else if (c == (inArray ? ']' : '[')) {
                inArray = !inArray;
            } else if (c == '#' || (c == '/' && start + 1 < chars.length && chars[start + 1] == '/')) {
                start = endOfLine(start) - 1;
            } else if (c != ',' && !isSpace(c)) {
                return;
            }
        }
    }

    private boolean endsRow(int from) {
        int at = from;
        while (at < chars.length && isSpace(chars[at])) {
            at++;
        }
        return at == chars.length || ",]{\r\n".indexOf(chars[at]) >= 0;
    }

    /** Gives up the text up to where the next row seems to start. */
    private BadRow broken(String problem) {
        int indent = start - lineStart;
        char before = chars[start];
        boolean startsLine = false;
        for (end = start + 1; end < chars.length; end++) {
            char c = chars[end];
            if (Lines.isEnd(c)) {
                lineStart = end + 1;
                startsLine = true;
            } else if (!isSpace(c)) {
                boolean outdented = startsLine && end - lineStart <= indent && "}]\"".indexOf(c) < 0;
                boolean sibling = c == '{' && (before == ',' ? inArray : startsLine && before != ':' && before != '[');
                if (outdented || sibling) {
                    // Of arrays on a line each, the broken one has lost its closing bracket.
                    inArray &= c != '[';
                    break;
                }
                before = c;
                startsLine = false;
            }
        }
        lastWasBroken = true;
        return bad("bad-json", problem, null);
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == 0 || c == 0xFEFF;
    }
}
