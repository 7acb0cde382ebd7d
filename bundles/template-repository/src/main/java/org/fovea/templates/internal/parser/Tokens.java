package org.fovea.templates.internal.parser;

import java.util.Locale;
import org.antlr.v4.runtime.Token;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.templates.internal.grammar.SptlLexer;
import org.fovea.templates.internal.text.Texts;

/** Finds ANTLR's tokens in the template, and keeps the text that could not be parsed. */
final class Tokens {
    private final SourceFile source;
    private final StringBuilder lost = new StringBuilder();
    private boolean cutOff;

    Tokens(SourceFile source) {
        this.source = source;
    }

    Snippet at(Token token) {
        return between(token, token);
    }

    Snippet between(Token first, Token last) {
        return Snippet.of(source, first.getStartIndex(), last.getStopIndex() + 1);
    }

    Snippet after(Token token) {
        return Snippet.of(source, token.getStopIndex() + 1, token.getStopIndex() + 1);
    }

    /** A string without its quotes, or a block without its tags. */
    Snippet content(Token token) {
        Snippet whole = at(token);
        String text = whole.text();
        if (token.getType() == SptlLexer.STRING) {
            return Texts.unescapeQuotes(whole.slice(1, text.length() - 1));
        }
        return whole.slice(text.indexOf(']') + 1, text.lastIndexOf('['));
    }

    boolean lineBreakBetween(Token before, Token after) {
        int lineEnd = source.text().indexOf('\n', before.getStopIndex() + 1);
        return after.getType() == Token.EOF || (lineEnd >= 0 && lineEnd < after.getStartIndex());
    }

    void lose(String text) {
        lost.append(text).append('\n');
    }

    void cutOff(Token from) {
        lose(source.text().substring(from.getStartIndex()));
        cutOff = true;
    }

    boolean isCutOff() {
        return cutOff;
    }

    String lostText() {
        return lost.toString().toLowerCase(Locale.ROOT);
    }
}
