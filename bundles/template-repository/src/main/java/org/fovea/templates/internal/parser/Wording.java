package org.fovea.templates.internal.parser;

import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.fovea.templates.internal.grammar.SptlLexer;
import org.fovea.templates.internal.text.Diagnostics;
import org.jspecify.annotations.Nullable;

/** Puts tokens into the words of a syntax error. */
final class Wording {
    private Wording() {}

    static @Nullable String keyword(int type) {
        String literal = SptlLexer.VOCABULARY.getLiteralName(type);
        return literal != null && Character.isLetter(literal.charAt(1))
                ? literal.substring(1, literal.length() - 1)
                : null;
    }

    static String expected(IntervalSet types) {
        if (types.contains(SptlLexer.WORD)) {
            return "a name";
        }
        if (types.contains(SptlLexer.MVEL)) {
            return "a value";
        }
        List<String> names = types.toList().stream().map(Wording::name).toList();
        int last = names.size() - 1;
        return last < 1 ? String.join("", names) : String.join(", ", names.subList(0, last)) + " or " + names.get(last);
    }

    static String found(Token token, Tokens tokens) {
        return switch (token.getType()) {
            case Token.EOF, SptlLexer.STRING, SptlLexer.MVEL, SptlLexer.DROOLS_TEMPLATE -> name(token.getType());
            default -> quoted(tokens.at(token).text());
        };
    }

    private static String quoted(String text) {
        char first = text.charAt(0);
        if (Character.isSurrogate(first)) {
            return "a symbol";
        }
        return Character.isISOControl(first) || Character.getType(first) == Character.FORMAT
                ? String.format(Locale.ROOT, "the invisible character U+%04X", (int) first)
                : "'" + Diagnostics.brief(text) + "'";
    }

    static @Nullable String hint(Token token, Tokens tokens) {
        return switch (token.getType() == Token.EOF ? "" : tokens.at(token).text()) {
            case "#" -> "a comment starts with //";
            case "$" -> "a variable starts with $$";
            case "'", "\u2018", "\u2019" -> "a string stands in double quotes";
            case "[" ->
                "code stands between [MVEL] and [/MVEL], a rule between [DROOLS_TEMPLATE] and [/DROOLS_TEMPLATE]";
            default -> null;
        };
    }

    static @Nullable String hint(Token previous, Token token, IntervalSet expected, Tokens tokens) {
        String general = hint(token, tokens);
        if (general != null) {
            return general;
        }
        boolean word = token.getType() == SptlLexer.WORD;
        if (previous.getType() == SptlLexer.STRING && token.getType() != Token.EOF) {
            return "inside a string, write a quote as \\\"";
        }
        if (previous.getType() == SptlLexer.NUMBER && word) {
            return "a duration has no space before its unit: 250ms, 90s, 5m, 2h or 1d";
        }
        if (previous.getType() == SptlLexer.NUMBER && token.getText().equals(",")) {
            return "a number has a decimal point and no commas, as in 1250.5";
        }
        if (expected.contains(SptlLexer.VARIABLE) && word) {
            return "did you mean $$" + Diagnostics.brief(token.getText()) + "?";
        }
        if (expected.contains(SptlLexer.PUBLISHES)) {
            return "a rule ends with 'publishes indications', 'publishes stream NAME' or 'publishes no stream'";
        }
        return expected.contains(SptlLexer.MVEL)
                ? "a value is a variable, a constant, a query or an [MVEL] block"
                : null;
    }

    private static String name(int type) {
        return switch (type) {
            case Token.EOF -> "the end of the file";
            case SptlLexer.VARIABLE -> "a variable";
            case SptlLexer.STRING -> "a string";
            case SptlLexer.NUMBER -> "a number";
            case SptlLexer.DURATION -> "a duration";
            case SptlLexer.MVEL -> "an [MVEL] block";
            case SptlLexer.DROOLS_TEMPLATE -> "a [DROOLS_TEMPLATE] block";
            default -> SptlLexer.VOCABULARY.getDisplayName(type);
        };
    }
}
