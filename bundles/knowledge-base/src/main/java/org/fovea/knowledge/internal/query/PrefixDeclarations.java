package org.fovea.knowledge.internal.query;

import java.util.List;
import java.util.Map;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.knowledge.internal.query.Token.Kind;

/** Reads the {@code PREFIX} lines of a template's preamble. */
public final class PrefixDeclarations {
    private PrefixDeclarations() {}

    /** Namespaces by prefix. Throws an InputException if the text holds anything else. */
    public static Map<String, String> parse(Snippet declarations) {
        List<Token> tokens = Token.scan(declarations.text());
        for (int i = 0; i < tokens.size() || i % 3 != 0; i++) {
            if (i == tokens.size() || !fits(tokens.get(i), i % 3)) {
                int offset = i == tokens.size()
                        ? tokens.get(i - 1).end()
                        : tokens.get(i).start();
                throw new InputException(
                        Diagnostic.error(declarations.positionAt(offset), "sparql-syntax", "not a prefix declaration")
                                .suggest("write PREFIX name: <namespace>"));
            }
        }
        if (tokens.isEmpty()) {
            return Map.of();
        }
        Snippet query =
                declarations.rewrite().append(declarations).append("\nASK {}").build();
        return SparqlParser.parse(query, Map.of()).getPrefixMapping().getNsPrefixMap();
    }

    private static boolean fits(Token token, int place) {
        return switch (place) {
            case 0 -> token.isWord("PREFIX");
            case 1 -> token.kind() == Kind.NAME && token.text().equals(token.prefix() + ":");
            default -> token.kind() == Kind.IRI;
        };
    }
}
