package org.fovea.streams.internal.text;

/** Takes in a line of CSV straight from the text, if it can. */
public interface Shortcut {
    int DECLINED = -1;

    Shortcut NONE = (text, start) -> DECLINED;

    /**
     * Returns where the line ends; or {@link #DECLINED}, having taken nothing of it.
     *
     * @param text holds the whole line, with its end
     */
    int take(char[] text, int start);

    /** Whether a character ends a cell without quotes. */
    static boolean endsCell(char c, char separator) {
        return c == separator || Lines.isEnd(c);
    }

    /** Whether a cell's content, written without quotes, would be that cell again in any dialect. */
    static boolean needsNoQuotes(char[] text, int from, int to) {
        for (int i = from; i < to; i++) {
            if (",;\t|\"\r\n".indexOf(text[i]) >= 0) {
                return false;
            }
        }
        return true;
    }
}
