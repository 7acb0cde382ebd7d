package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of a query's text. Just enough of SPARQL to tell code from strings, and to say where a fault lies. */
record Token(Kind kind, String text, int start) {
    /** The first that fits wins. */
    enum Kind {
        BLANK("\\s++|#[^\\r\\n]*+"),
        STRING("\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|'''(?:[^'\\\\]++|\\\\.|'(?!''))*+'''"
                + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'"),
        IRI("<[^<>\"{}|^`\\x00-\\x20]*+>"),
        PLACEHOLDER("\\$\\$\\{\\{\\s*+(?:\\$\\$)?+\\w++\\s*+}}"),
        VARIABLE("[?$]\\w++"),
        LABEL("_:[\\w-]++|@[a-zA-Z-]++"),
        NAME("(?:\\p{L}[\\w.-]{0,200}+)?+:(?:[\\w:%-]++|\\\\.|\\.++(?=[\\w:%-]))*+"),
        WORD("\\w++"),
        SYMBOL(".");

        @SuppressWarnings("ImmutableEnumChecker") // Pattern is immutable.
        private final Pattern pattern;

        Kind(String pattern) {
            this.pattern = Pattern.compile(pattern, Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS);
        }
    }

    /** Leaves out white space and comments. */
    static List<Token> scan(String text) {
        List<Token> tokens = new ArrayList<>();
        Matcher matcher = Kind.BLANK.pattern.matcher(text);
        int at = 0;
        while (at < text.length()) {
            for (Kind kind : Kind.values()) {
                if (matcher.usePattern(kind.pattern).region(at, text.length()).lookingAt()) {
                    if (kind != Kind.BLANK) {
                        tokens.add(new Token(kind, matcher.group(), at));
                    }
                    at = matcher.end();
                    break;
                }
            }
        }
        return tokens;
    }

    int end() {
        return start + text.length();
    }

    boolean isWord(String word) {
        return kind == Kind.WORD && text.equalsIgnoreCase(word);
    }

    /** Of a prefixed name. */
    String prefix() {
        return text.substring(0, text.indexOf(':'));
    }

    /** Of a variable or a placeholder, without its punctuation. */
    String name() {
        return text.replaceAll("[?${}\\s]", "");
    }
}
