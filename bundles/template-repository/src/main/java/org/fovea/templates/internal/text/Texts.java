package org.fovea.templates.internal.text;

import org.fovea.api.source.Snippet;

/** Small rewrites of snippets that keep each character's place in the template. */
public final class Texts {
    private Texts() {}

    /** Undoes {@code \"} alone, so that every other escape reaches the embedded language as it was typed. */
    public static Snippet unescapeQuotes(Snippet content) {
        return unescape(content, "\"", "\"");
    }

    /** The value of a string in MVEL or Java. */
    public static Snippet unescapeJava(Snippet content) {
        return unescape(content, "\"'\\nrt", "\"'\\\n\r\t");
    }

    /** Replaces non-breaking spaces and their like, outside quotes. */
    public static Snippet plainSpaces(Snippet source) {
        char[] plain = source.text().toCharArray();
        char quote = 0;
        for (int i = 0; i < plain.length; i++) {
            char c = plain[i];
            if (c == '\\') {
                i++;
            } else if (quote != 0) {
                quote = c == quote || c == '\n' ? 0 : quote;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c > '~' && CodeScanner.isSpace(c)) {
                plain[i] = ' ';
            }
        }
        return overwrite(source, plain);
    }

    static Snippet overwrite(Snippet source, char[] replacement) {
        Snippet.Builder out = source.rewrite();
        int done = 0;
        for (int i = 0; i < replacement.length; i++) {
            if (replacement[i] != source.text().charAt(i)) {
                out.append(source.slice(done, i)).append(String.valueOf(replacement[i]));
                done = i + 1;
            }
        }
        return done == 0
                ? source
                : out.append(source.slice(done, replacement.length)).build();
    }

    private static Snippet unescape(Snippet content, String escapes, String meanings) {
        String text = content.text();
        Snippet.Builder out = content.rewrite();
        int done = 0;
        for (int i = text.indexOf('\\'); i >= 0 && i + 1 < text.length(); i = text.indexOf('\\', i + 2)) {
            int escape = escapes.indexOf(text.charAt(i + 1));
            if (escape >= 0) {
                out.append(content.slice(done, i)).append(meanings.substring(escape, escape + 1));
                done = i + 2;
            }
        }
        return out.append(content.slice(done, text.length())).build();
    }
}
