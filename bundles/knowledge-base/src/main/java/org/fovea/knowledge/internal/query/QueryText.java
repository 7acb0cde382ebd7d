package org.fovea.knowledge.internal.query;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourcePosition;
import org.fovea.knowledge.internal.query.Token.Kind;

/** A query as a template has it: optional PREFIX lines, then a pattern or a SELECT, with placeholders. */
final class QueryText {
    static final String VALUE = "VALUE";
    /** Starts the name of the variable that stands in for a placeholder. */
    static final String PLACEHOLDER = "__placeholder_";

    private final Snippet source;
    private final List<Token> tokens;
    private final Set<String> ownPrefixes = new HashSet<>();
    private final int bodyStart;
    private final boolean needsValue;

    QueryText(Snippet source) {
        this(source, true);
    }

    /** Unless it needs ?VALUE, a query may select anything, and a pattern selects all its variables. */
    QueryText(Snippet source, boolean needsValue) {
        this.needsValue = needsValue;
        this.source = source;
        this.tokens = Token.scan(source.text());
        int at = 0;
        while (at < tokens.size()) {
            if (tokens.get(at).isWord("PREFIX") && at + 2 < tokens.size()) {
                if (tokens.get(at + 1).kind() == Kind.NAME) {
                    ownPrefixes.add(tokens.get(at + 1).prefix());
                }
                at += 3;
            } else if (tokens.get(at).isWord("BASE") && at + 1 < tokens.size()) {
                at += 2;
            } else {
                break;
            }
        }
        this.bodyStart = at;
    }

    Snippet source() {
        return source;
    }

    boolean needsValue() {
        return needsValue;
    }

    Set<String> ownPrefixes() {
        return ownPrefixes;
    }

    /** What follows the PREFIX lines. */
    List<Token> body() {
        return tokens.subList(bodyStart, tokens.size());
    }

    Stream<Token> body(Kind kind) {
        return body().stream().filter(token -> token.kind() == kind);
    }

    SourcePosition positionOf(Token token) {
        return source.positionAt(token.start());
    }

    /** The names of the variables or placeholders, each once. */
    List<String> names(Kind kind) {
        return body(kind).map(Token::name).distinct().toList();
    }

    /**
     * A whole SELECT, in which a variable stands for each placeholder. The body must not be empty. Any gap between
     * words becomes a plain blank, since text pasted from a document has blanks that SPARQL does not know.
     */
    Snippet toSparql() {
        boolean pattern = !body().get(0).isWord("SELECT");
        Snippet.Builder sparql = source.rewrite();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (i > 0 && tokens.get(i - 1).end() < token.start()) {
                sparql.append(" ");
            }
            sparql.append(source.slice(token.start(), token.start()));
            if (pattern && i == bodyStart) {
                sparql.append(needsValue ? "SELECT ?" + VALUE + " { " : "SELECT * { ");
            }
            if (token.kind() == Kind.PLACEHOLDER) {
                sparql.append(" ?" + PLACEHOLDER + token.name() + " ").append(source.slice(token.end(), token.end()));
            } else {
                sparql.append(source.slice(token.start(), token.end()));
            }
        }
        return sparql.append(pattern ? " }" : "").build();
    }
}
