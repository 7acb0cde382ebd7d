package org.fovea.templates.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Snippet;
import org.jspecify.annotations.Nullable;

/** Splits MVEL or DRL into tokens and pairs its brackets. Straightens quotes and spaces that a word processor bent. */
final class CodeScanner {
    private static final String CURLY_DOUBLE = "\u201C\u201D\u201E";
    private static final String CURLY_SINGLE = "\u2018\u2019";
    private static final Pattern NUMBER =
            Pattern.compile("(?:\\d++(?:\\.\\d++)?|\\.\\d++)(?:[eE][+-]?\\d++)?[A-Za-z0-9_]*+");
    private static final Pattern SYMBOL = Pattern.compile(
            ">>>=?|<<<|<<=?|>>=?|\\+\\+|--|\\*\\*|&&|\\|\\||\\.\\?|->|[-+*/%=!<>~&|^#]=|.", Pattern.DOTALL);

    private final Snippet source;
    private final Diagnostics diagnostics;
    private final String text;
    private final char[] straight;
    private final List<Token> tokens = new ArrayList<>();
    private boolean newLine = true;

    CodeScanner(Snippet source, Diagnostics diagnostics) {
        this.source = source;
        this.diagnostics = diagnostics;
        this.text = source.text();
        this.straight = text.toCharArray();
    }

    static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF';
    }

    Code scan() {
        int errors = diagnostics.errors();
        int at = 0;
        while (at < text.length() && diagnostics.errors() == errors) {
            at = next(at);
        }
        int[] partners = new int[tokens.size()];
        int[] enclosing = new int[tokens.size()];
        if (diagnostics.errors() == errors) {
            pair(partners, enclosing);
        }
        boolean wellFormed = diagnostics.errors() == errors;
        return new Code(
                Texts.overwrite(source, straight), wellFormed ? tokens : List.of(), partners, enclosing, wellFormed);
    }

    private int next(int at) {
        char c = text.charAt(at);
        if (isSpace(c)) {
            newLine |= c == '\n';
            straight[at] = c > '~' ? ' ' : c;
            return at + 1;
        }
        if (text.startsWith("//", at)) {
            int end = text.indexOf('\n', at);
            return end < 0 ? text.length() : end;
        }
        if (text.startsWith("/*", at)) {
            int end = text.indexOf("*/", at + 2);
            if (end < 0) {
                return fail(at, "unclosed", "this comment is never closed", "end it with */");
            }
            newLine |= text.substring(at, end).contains("\n");
            return end + 2;
        }
        if (c == '"' || c == '\'' || CURLY_DOUBLE.indexOf(c) >= 0 || CURLY_SINGLE.indexOf(c) >= 0) {
            return string(at);
        }
        int end = c == '$' ? Placeholder.endOfAttempt(text, at) : -1;
        if (end >= 0) {
            return add(Token.Type.PLACEHOLDER, at, end);
        }
        if (Character.isJavaIdentifierStart(c)) {
            end = at + 1;
            while (end < text.length() && isWordPart(text.charAt(end))) {
                end++;
            }
            return add(Token.Type.WORD, at, end);
        }
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (number.lookingAt()) {
            return add(Token.Type.NUMBER, at, number.end());
        }
        Matcher symbol = SYMBOL.matcher(text).region(at, text.length());
        return add(Token.Type.SYMBOL, at, symbol.lookingAt() ? symbol.end() : at + 1);
    }

    private static boolean isWordPart(char c) {
        return Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    }

    private int string(int start) {
        char open = text.charAt(start);
        char quote = open == '"' || CURLY_DOUBLE.indexOf(open) >= 0 ? '"' : '\'';
        String closers = open == quote ? "" + quote : quote + (quote == '"' ? CURLY_DOUBLE : CURLY_SINGLE);
        for (int at = start + 1; at < text.length(); at++) {
            if (text.charAt(at) == '\\') {
                at++;
            } else if (closers.indexOf(text.charAt(at)) >= 0) {
                straight[start] = quote;
                straight[at] = quote;
                return add(Token.Type.STRING, start, at + 1);
            }
        }
        // A missing quote turns all later strings inside out; the first that spans lines is the likely cause.
        int cause = tokens.stream()
                .filter(token -> token.isString() && token.text().contains("\n"))
                .mapToInt(Token::start)
                .findFirst()
                .orElse(start);
        return fail(cause, "unclosed", "this string is never closed", "end it with " + straight[cause]);
    }

    private int add(Token.Type type, int start, int end) {
        if (tokens.size() == Limits.TOKENS) {
            return fail(start, "too-large", "a piece of code may have at most " + Limits.TOKENS + " tokens", null);
        }
        tokens.add(new Token(type, new String(straight, start, end - start), start, newLine));
        newLine = false;
        return end;
    }

    private void pair(int[] partners, int[] enclosing) {
        int open = -1;
        int depth = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            enclosing[i] = open;
            if (token.opens()) {
                open = i;
                if (++depth > Limits.NESTING) {
                    fail(token.start(), "too-deep", "brackets may nest at most " + Limits.NESTING + " deep", null);
                    return;
                }
            } else if (token.closes()) {
                if (open < 0 || !token.is(closerOf(open))) {
                    mismatch(token, open, enclosing);
                    return;
                }
                partners[i] = open;
                partners[open] = i;
                open = enclosing[open];
                enclosing[i] = open;
                depth--;
            }
        }
        if (open >= 0) {
            unclosed(open);
        }
    }

    private void mismatch(Token closer, int open, int[] enclosing) {
        for (int outer = open; outer >= 0; outer = enclosing[outer]) {
            if (closer.is(closerOf(outer))) {
                unclosed(open);
                return;
            }
        }
        String hint = open < 0 || tokens.get(open).is("{") ? "remove it" : "did you mean '" + closerOf(open) + "'?";
        fail(closer.start(), "syntax", "this '" + closer.text() + "' closes nothing", hint);
    }

    private void unclosed(int open) {
        Token token = tokens.get(open);
        fail(token.start(), "unclosed", "this '" + token.text() + "' is never closed", "add '" + closerOf(open) + "'");
    }

    private String closerOf(int open) {
        return String.valueOf(")]}".charAt("([{".indexOf(tokens.get(open).text())));
    }

    private int fail(int at, String code, String message, @Nullable String suggestion) {
        diagnostics.error(source.slice(at, at + 1), code, message, suggestion);
        return text.length();
    }
}
