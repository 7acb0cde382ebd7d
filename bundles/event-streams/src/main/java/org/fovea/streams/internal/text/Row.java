package org.fovea.streams.internal.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** The cells of one row, as ranges of one reused array: reading a cell makes no string. Cells come trimmed. */
public final class Row {
    private static final int LONGEST_QUOTATION = 60;

    private final String file;
    private char[] own = new char[256];
    private int[] starts = new int[16];
    private int[] ends = new int[16];

    // The row lies in its own array or in a reader's, from the origin up to and with one character after its last cell.
    private char[] chars = own;
    private int origin;
    private int limit;
    private int size;
    private long line;

    // A CSV row's range is its line. A JSON row keeps line and columns apart, and may hold records.
    private @Nullable String source;
    private int[] columns = new int[16];
    private boolean[] jsonTexts = new boolean[16];
    private final Map<Integer, Map<String, @Nullable Object>> records = new HashMap<>();

    public Row(String file) {
        this.file = file;
    }

    /** A row of one cell that was read before. */
    public static Row of(SourcePosition place, String text) {
        Row row = new Row(place.file());
        row.beginJson(place.line(), "");
        row.addJson(text, false, place.column(), null);
        return row;
    }

    public int size() {
        return size;
    }

    public char[] chars() {
        return chars;
    }

    public int start(int cell) {
        return starts[cell];
    }

    public int end(int cell) {
        return ends[cell];
    }

    public boolean isEmpty(int cell) {
        return starts[cell] == ends[cell];
    }

    public boolean isBlank() {
        for (int cell = 0; cell < size; cell++) {
            if (!isEmpty(cell)) {
                return false;
            }
        }
        return true;
    }

    public String text(int cell) {
        return new String(chars, starts[cell], ends[cell] - starts[cell]);
    }

    public List<String> texts() {
        return IntStream.range(0, size).mapToObj(this::text).toList();
    }

    /** Whether a text goes on, from a position, with a range of another. Reads no further than the first difference. */
    public static boolean startsWith(char[] text, int from, char[] other, int start, int length) {
        int same = 0;
        while (same < length && text[from + same] == other[start + same]) {
            same++;
        }
        return same == length;
    }

    /** The fields, if the cell is a JSON object. */
    public @Nullable Map<String, @Nullable Object> fields(int cell) {
        return records.get(cell);
    }

    /** Whether JSON has the cell in quotes. */
    public boolean isJsonText(int cell) {
        return source != null && jsonTexts[cell];
    }

    /** Throws a BadRow unless the cell can be the name of a node or a measurement. */
    public void requireName(int cell, String what) {
        if (isEmpty(cell)) {
            throw bad(cell, "missing-name", "the " + what + " is missing", null);
        }
        String text = text(cell);
        if (fields(cell) != null || text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0) {
            throw bad(cell, "bad-name", quoted(cell) + " is not the name of a " + what, null);
        }
    }

    /** The cell as messages show it. */
    public String quoted(int cell) {
        return quote(text(cell));
    }

    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cc}", "?") + '"';
    }

    /** The place of a cell; the end of the row for one that it lacks. */
    public SourcePosition position(int cell) {
        if (source != null) {
            return new SourcePosition(file, lineNumber(line), cell < size ? columns[cell] : 1, source);
        }
        String text = new String(chars, origin, Math.max(0, limit - origin - 1));
        return new SourcePosition(
                file, lineNumber(line), (cell < size ? starts[cell] - origin : text.length()) + 1, text);
    }

    /** Where the cell starts that the parser has not finished. */
    SourcePosition nextPosition() {
        return new SourcePosition(file, lineNumber(line), limit - origin + 1);
    }

    /** Whether the cells so far hold a line end. */
    boolean spansLines() {
        return IntStream.range(origin, limit).anyMatch(at -> Lines.isEnd(chars[at]));
    }

    public BadRow bad(int cell, String code, String message, @Nullable String remedy) {
        return new BadRow(position(cell), code, message, remedy);
    }

    /** Whether this is a line like {@code # a remark}. */
    public boolean isComment() {
        return !isEmpty(0) && chars[starts[0]] == '#' && (size == 1 || text(0).startsWith("# "));
    }

    /** Adds empty cells up to a width. Throws a BadRow if it has fewer than needed, or something past the width. */
    public void fitTo(int needed, int width, char separator) {
        boolean surplus = IntStream.range(width, size).anyMatch(cell -> !isEmpty(cell));
        if (surplus || size < needed) {
            throw bad(
                    Math.min(size, width),
                    "bad-row",
                    "this row has " + size + (size == 1 ? " cell" : " cells") + ", but the header has " + width,
                    surplus && separator == ',' ? "a cell with a comma in it needs quotes" : null);
        }
        padTo(width);
    }

    /** Adds empty cells. */
    private void padTo(int width) {
        while (size < width) {
            addRange(limit - 1, limit - 1);
        }
    }

    static int lineNumber(long line) {
        return (int) Math.min(line, Integer.MAX_VALUE);
    }

    long line() {
        return line;
    }

    /** Starts a row whose cells are not copied. */
    void beginInPlace(long number, char[] text, int start) {
        line = number;
        chars = text;
        origin = start;
        limit = start;
        size = 0;
    }

    /** Starts the row of this line anew, for cells that are copied. */
    void clear() {
        beginInPlace(line, own, 0);
    }

    void beginJson(long number, String text) {
        beginInPlace(number, own, 0);
        source = text;
        records.clear();
    }

    void addJson(String text, boolean isText, int column, @Nullable Map<String, @Nullable Object> fields) {
        if (size == columns.length) {
            columns = Arrays.copyOf(columns, size * 2);
            jsonTexts = Arrays.copyOf(jsonTexts, size * 2);
        }
        columns[size] = column;
        jsonTexts[size] = isText;
        if (fields != null) {
            records.put(size, fields);
        }
        add(text.toCharArray(), 0, text.length(), true, ',');
    }

    void add(char[] from, int offset, int count, boolean quoted, char separator) {
        reserve(limit + count + 3);
        int start = limit;
        int end = start;
        if (quoted) {
            chars[end++] = '"';
        }
        System.arraycopy(from, offset, chars, end, count);
        end += count;
        if (quoted) {
            chars[end++] = '"';
        }
        chars[end] = separator;
        addInPlace(start, end, quoted);
    }

    /** Adds the cell in a range, which includes its quotes. */
    void addInPlace(int from, int to, boolean quoted) {
        int start = quoted ? from + 1 : from;
        int end = quoted ? to - 1 : to;
        addRange(start, end);
        limit = to + 1;
        if (start < end && !(isPlain(chars[start]) && isPlain(chars[end - 1]))) {
            trim(size - 1, quoted);
        }
    }

    private void addRange(int start, int end) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, size * 2);
            ends = Arrays.copyOf(ends, size * 2);
        }
        starts[size] = start;
        ends[size++] = end;
    }

    private static boolean isPlain(char c) {
        return c > '"' && c < 0x80;
    }

    private void trim(int cell, boolean quoted) {
        while (starts[cell] < ends[cell] && isSpace(chars[starts[cell]])) {
            starts[cell]++;
        }
        while (starts[cell] < ends[cell] && isSpace(chars[ends[cell] - 1])) {
            ends[cell]--;
        }
        // After a space, the parser takes quotes for a part of the cell.
        if (!quoted && ends[cell] - starts[cell] >= 2 && chars[starts[cell]] == '"' && chars[ends[cell] - 1] == '"') {
            starts[cell]++;
            ends[cell]--;
            trim(cell, true);
        }
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0 || c == 0xFEFF || c == 0x200B;
    }

    private void reserve(int needed) {
        if (needed > own.length) {
            if (needed > Limits.LINE_CHARACTERS + 3) {
                throw Limits.lineTooLong(file, line);
            }
            own = Arrays.copyOf(own, Math.min(needed * 2, Limits.LINE_CHARACTERS + 3));
            chars = own;
        }
    }
}
