package org.fovea.kernel.internal.plan;

import java.util.List;
import java.util.regex.Pattern;
import org.fovea.api.engine.UnsupportedRuleException;

/** The words and signs of one expression. */
final class Tokens {
    private static final int MAX_TOKENS = 400;
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"]*+\"|'[^']*+'|[\\d.]*\\d(?:[eE][+-]\\d)?[\\w.]*+|\\p{javaJavaIdentifierPart}++"
                    + "|[<>=!:]=|&&|\\|\\||\\+\\+|--|\\S");

    private final String text;
    private final List<String> tokens;
    private int next;

    Tokens(String text) throws UnsupportedRuleException {
        this.text = text.strip().replaceAll("\\s+", " ");
        this.tokens = TOKEN.matcher(text).results().map(token -> token.group()).toList();
        if (tokens.size() > MAX_TOKENS) {
            throw new UnsupportedRuleException("an expression has more than " + MAX_TOKENS + " words and signs");
        }
    }

    /** Empty past the end. */
    String peek(int ahead) {
        return next + ahead < tokens.size() ? tokens.get(next + ahead) : "";
    }

    String take() {
        String token = peek(0);
        next++;
        return token;
    }

    boolean skip(String token) {
        boolean found = peek(0).equals(token);
        next += found ? 1 : 0;
        return found;
    }

    void expect(String token) throws UnsupportedRuleException {
        if (!skip(token)) {
            throw unexpected(peek(0));
        }
    }

    UnsupportedRuleException unexpected(String token) {
        return unsupported(token.isEmpty() ? "ends too early" : "uses '" + token + "'");
    }

    UnsupportedRuleException unsupported(String what) {
        return new UnsupportedRuleException("the expression '" + text + "' " + what);
    }
}
