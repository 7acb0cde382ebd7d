package org.fovea.streams.internal.text;

import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** A cursor over the rows of a live message. Reading can go on after a BadRow. */
public abstract class MessageRows {
    private static final char UNDECODED = 0xFFFD;

    final Row row = new Row("");
    final char[] chars;

    // Where the present row stands.
    int start;
    int end;

    private final String text;
    private final boolean damaged;
    private int counted;
    private int line = 1;

    MessageRows(String text) {
        this.text = text;
        this.chars = text.toCharArray();
        this.damaged = text.indexOf(UNDECODED) >= 0;
    }

    /** The line that the present row starts on. */
    public final int line() {
        for (; counted < start; counted++) {
            char c = chars[counted];
            if (c <= '\r' && (c == '\r' || (c == '\n' && (counted == 0 || chars[counted - 1] != '\r')))) {
                line++;
            }
        }
        return line;
    }

    /** The present row as it was sent, cut to a length. */
    public final String text(int longest) {
        int to = Math.min(end, start + longest);
        return text.substring(start, to < end && Character.isLowSurrogate(chars[to]) ? to - 1 : to)
                .stripTrailing();
    }

    final int endOfLine(int from) {
        int at = from;
        while (at < chars.length && !Lines.isEnd(chars[at])) {
            at++;
        }
        return at;
    }

    final void requireDecoded() {
        for (int i = start; damaged && i < end; i++) {
            if (chars[i] == UNDECODED) {
                throw bad("bad-encoding", "this row is not text in UTF-8", null);
            }
        }
    }

    final BadRow bad(String code, String message, @Nullable String remedy) {
        return new BadRow(new SourcePosition("", line(), 1), code, message, remedy);
    }
}
