package org.fovea.templates.internal.text;

import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.source.Snippet;

/** A piece of MVEL or DRL as tokens, without its comments. Tokens are addressed by index; any index is safe. */
public final class Code {
    private static final Token NONE = new Token(Token.Type.NONE, "", 0, true);

    private final Snippet source;
    private final List<Token> tokens;
    private final int[] partners;
    private final int[] enclosing;
    private final boolean wellFormed;

    Code(Snippet source, List<Token> tokens, int[] partners, int[] enclosing, boolean wellFormed) {
        this.source = source;
        this.tokens = tokens;
        this.partners = partners;
        this.enclosing = enclosing;
        this.wellFormed = wellFormed;
    }

    /** Reports unclosed strings, comments and brackets, and code beyond the limits. */
    public static Code scan(Snippet source, Diagnostics diagnostics) {
        return new CodeScanner(source, diagnostics).scan();
    }

    public Snippet source() {
        return source;
    }

    /** If not, the fault has been reported and there are no tokens. */
    public boolean isWellFormed() {
        return wellFormed;
    }

    public int size() {
        return tokens.size();
    }

    public Token get(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
    }

    /** Whether these tokens follow one another from the index on. */
    public boolean has(int index, String... texts) {
        for (int i = 0; i < texts.length; i++) {
            if (!get(index + i).is(texts[i])) {
                return false;
            }
        }
        return true;
    }

    /** The other bracket of a pair. */
    public int partner(int bracket) {
        return partners[bracket];
    }

    /** The innermost open bracket around a token, or -1. */
    public int enclosing(int index) {
        return enclosing[index];
    }

    /** Whether a word names a field or method of whatever stands before it. */
    public boolean isMember(int index) {
        return get(index - 1).is(".") || get(index - 1).is(".?");
    }

    /**
     * Whether a model function is called without {@code CONTEXT}. Its first argument must be a string or a variable,
     * which leaves the name free for most functions of a template's own.
     */
    public boolean isBareModelCall(int index) {
        Token first = get(index + 2);
        return ModelCalls.NAMES.contains(get(index).text())
                && has(index + 1, "(")
                && !isMember(index)
                && (first.isString() || first.isVariable() || first.type() == Token.Type.PLACEHOLDER)
                && IntStream.range(0, size())
                        .noneMatch(at -> has(at, "def", get(index).text()));
    }

    /** Whether a token is all of one argument of a call. */
    public boolean isWholeArgument(int index) {
        int open = enclosing(index);
        return get(open).is("(")
                && get(open - 1).isWord()
                && (index - 1 == open || get(index - 1).is(","))
                && (get(index + 1).is(")") || get(index + 1).is(","));
    }

    public Snippet at(int index) {
        if (index < 0 || index >= size()) {
            int end = tokens.isEmpty() ? 0 : get(size() - 1).end();
            return source.slice(end, end);
        }
        return source.slice(get(index).start(), get(index).end());
    }

    /** What stands between a string's quotes. */
    public Snippet contentAt(int index) {
        return source.slice(get(index).start() + 1, get(index).end() - 1);
    }
}
