package org.fovea.templates.internal.text;

import java.util.Set;

/**
 * A token of MVEL or DRL.
 *
 * @param start its offset in the code
 * @param startsLine whether a line break stands between it and the token before
 */
public record Token(Type type, String text, int start, boolean startsLine) {
    /** {@code NONE} stands before the first token and after the last. */
    public enum Type {
        WORD,
        NUMBER,
        STRING,
        PLACEHOLDER,
        SYMBOL,
        NONE
    }

    public int end() {
        return start + text.length();
    }

    public boolean is(String expected) {
        return text.equals(expected);
    }

    public boolean isIn(Set<String> expected) {
        return expected.contains(text);
    }

    public boolean isWord() {
        return type == Type.WORD;
    }

    public boolean isString() {
        return type == Type.STRING;
    }

    public boolean isVariable() {
        return isWord() && text.startsWith("$$");
    }

    public boolean opens() {
        return is("(") || is("[") || is("{");
    }

    public boolean closes() {
        return is(")") || is("]") || is("}");
    }

    /** What stands between a string's quotes. */
    public String content() {
        return text.substring(1, text.length() - 1);
    }
}
