package org.fovea.streams.internal.text;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;

/**
 * A cursor over the lines of a CSV text, and over the marks in them: separators, quotes and line ends. The present
 * line is whole in the buffer, and ends with a mark even if it is the last.
 */
final class Lines {
    private static final int FIRST_BUFFER = 1 << 16;
    private static final int WINDOW = 1 << 12;
    private static final int NOTHING = -1;

    private final String file;
    private final Reader text;
    private boolean exhausted;

    // The buffer holds whole lines up to the limit, and the beginning of another up to what is filled.
    private char[] chars = new char[FIRST_BUFFER];
    private int limit;
    private int filled;

    private long number;
    private int start;
    private int following;
    private int held = NOTHING;
    private long heldNumber;

    // The marks of one window of the buffer.
    private final byte[] isMark = new byte[Character.MAX_VALUE + 1];
    private final int[] marks = new int[WINDOW];
    private int markCount;
    private int nextMark;
    private int searched;

    Lines(String file, Reader text, char separator) {
        this.file = file;
        this.text = text;
        for (char mark : new char[] {separator, '"', '\r', '\n'}) {
            isMark[mark] = 1;
        }
    }

    static boolean isEnd(char c) {
        return c == '\n' || c == '\r';
    }

    /** Moves to the next line, once the present one is finished. False at the end of the text. */
    boolean next() throws IOException {
        if (following == limit && !fill()) {
            return false;
        }
        start = following;
        number++;
        return true;
    }

    /** Finishes further lines for as long as the shortcut takes them. */
    void offerTo(Shortcut shortcut) throws IOException {
        boolean taken = true;
        while (taken && (following < limit || fill())) {
            taken = offerBuffer(shortcut);
        }
        if (following >= searched) {
            searchFrom(following);
        }
        while (nextMark < markCount && marks[nextMark] < following) {
            nextMark++;
        }
    }

    private boolean offerBuffer(Shortcut shortcut) {
        while (following < limit) {
            int end = shortcut.take(chars, following);
            if (end == Shortcut.DECLINED) {
                return false;
            }
            following = end + (isPair(end) ? 2 : 1);
            number++;
        }
        return true;
    }

    /** Valid until the next line. */
    char[] chars() {
        return chars;
    }

    long number() {
        return number;
    }

    int start() {
        return start;
    }

    /** Where the next mark of the present line stands. */
    int nextMark() {
        while (nextMark == markCount) {
            findMarks();
        }
        return marks[nextMark++];
    }

    /** Passes over the rest of the line from its latest mark, and returns where the next line starts. */
    int finish(int latestMark) {
        int at = latestMark;
        while (!isEnd(chars[at])) {
            at = nextMark();
        }
        following = (isPair(at) ? nextMark() : at) + 1;
        return following;
    }

    /** Keeps the present line and those after it, so that reading can return to it. */
    void hold() {
        held = start;
        heldNumber = number;
    }

    void release() {
        held = NOTHING;
    }

    /** Makes the held line the present one again, and releases it. */
    void rewind() {
        start = held;
        number = heldNumber;
        searchFrom(held);
        release();
    }

    private boolean isPair(int lineEnd) {
        return chars[lineEnd] == '\r' && lineEnd + 1 < limit && chars[lineEnd + 1] == '\n';
    }

    /** Has no branch that depends on the text: cells are short, and a processor cannot guess their lengths. */
    private void findMarks() {
        int end = Math.min(limit, searched + WINDOW);
        int count = 0;
        for (int i = searched; i < end; i++) {
            marks[count] = i;
            count += isMark[chars[i]];
        }
        searched = end;
        markCount = count;
        nextMark = 0;
    }

    private void searchFrom(int position) {
        searched = position;
        markCount = 0;
        nextMark = 0;
    }

    private boolean fill() throws IOException {
        int spent = held == NOTHING ? following : held;
        System.arraycopy(chars, spent, chars, 0, filled - spent);
        filled -= spent;
        following -= spent;
        held = held == NOTHING ? NOTHING : 0;
        limit = following;
        searchFrom(following);
        while (limit == following && !exhausted) {
            readMore();
        }
        return limit > following;
    }

    private void readMore() throws IOException {
        if (filled - following > Limits.LINE_CHARACTERS + 1) {
            throw Limits.lineTooLong(file, number + 1);
        }
        if (filled == chars.length) {
            chars = Arrays.copyOf(chars, Math.min(2 * filled, following + Limits.LINE_CHARACTERS + 2));
        }
        int unseen = Math.max(following, filled - 1);
        int count = text.read(chars, filled, chars.length - filled);
        if (count < 0) {
            exhausted = true;
            if (filled > following) {
                chars[filled++] = '\n';
            }
        } else {
            filled += count;
        }
        // A last carriage return may be half of a line end.
        int end = filled > following && chars[filled - 1] == '\r' ? filled - 1 : filled;
        while (end > unseen && !isEnd(chars[end - 1])) {
            end--;
        }
        limit = end > unseen ? end : following;
    }
}
