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

    QueryText(Snippet source) {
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

    /** A whole SELECT, in which a variable stands for each placeholder. The body must not be empty. */
    Snippet toSparql() {
        boolean pattern = !body().get(0).isWord("SELECT");
        int at = body().get(0).start();
        Snippet.Builder sparql = source.rewrite().append(source.slice(0, at));
        if (pattern) {
            sparql.append("SELECT ?" + VALUE + " { ");
        }
        for (Token placeholder : body(Kind.PLACEHOLDER).toList()) {
            sparql.append(source.slice(at, placeholder.start())).append(" ?" + PLACEHOLDER + placeholder.name() + " ");
            at = placeholder.end();
        }
        sparql.append(source.slice(at, tokens.get(tokens.size() - 1).end()));
        return sparql.append(pattern ? " }" : "").build();
    }
}
