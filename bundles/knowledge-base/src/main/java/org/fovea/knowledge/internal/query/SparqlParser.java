package org.fovea.knowledge.internal.query;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.query.QueryParseException;
import org.apache.jena.query.Syntax;
import org.apache.jena.shared.JenaException;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.knowledge.internal.graph.Vocabulary;

/** Runs Jena's parser, and words its complaints for the author of a template. */
final class SparqlParser {
    private static final Pattern PLACE = Pattern.compile("(?i)(?:at )?line (\\d+), column (\\d+)[.:]?");

    private SparqlParser() {}

    /** Throws an InputException with the place of a syntax error. */
    static Query parse(Snippet sparql, Map<String, String> prefixes) {
        Query query = new Query();
        prefixes.forEach(query.getPrefixMapping()::setNsPrefix);
        try {
            QueryFactory.parse(query, sparql.text(), Vocabulary.BASE, Syntax.syntaxSPARQL_12);
            query.ensureResultVars();
            return query;
        } catch (JenaException e) {
            throw new InputException(explain(e, sparql));
        }
    }

    private static Diagnostic explain(JenaException fault, Snippet sparql) {
        String message = Objects.requireNonNullElse(fault.getMessage(), "the query is too complex")
                .lines()
                .findFirst()
                .orElse("");
        // The message names the offending word; the exception's own fields name the one before it.
        Matcher place = PLACE.matcher(message);
        int offset = place.find()
                ? offsetOf(sparql.text(), Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2)))
                : 0;
        boolean lexical = message.startsWith("Lexical error");
        if (fault instanceof QueryParseException && (lexical || message.startsWith("Encountered"))) {
            return unexpected(sparql, offset, message.contains("<EOF>") && !lexical);
        }
        String cause = place.replaceAll("").replace(QueryText.PLACEHOLDER, "").strip();
        return Diagnostic.error(sparql.positionAt(offset), "sparql-syntax", "not valid SPARQL: " + cause);
    }

    private static Diagnostic unexpected(Snippet sparql, int offset, boolean atEnd) {
        Token token = Token.scan(sparql.text()).stream()
                .filter(candidate -> candidate.start() <= offset)
                .reduce((earlier, later) -> later)
                .orElseGet(() -> new Token(Token.Kind.SYMBOL, "character", offset));
        boolean generated = sparql.positionAt(token.start())
                .equals(sparql.positionAt(sparql.text().length()));
        if (atEnd || generated) {
            return Diagnostic.error(
                    sparql.positionAt(sparql.text().length()), "sparql-syntax", "the SPARQL ends too early");
        }
        String word = token.text().replaceFirst("^\\?" + QueryText.PLACEHOLDER + "(.*)", "\\$\\${{$1}}");
        return Diagnostic.error(sparql.positionAt(token.start()), "sparql-syntax", "unexpected " + word + " in SPARQL");
    }

    private static int offsetOf(String text, int line, int column) {
        int start = 0;
        for (int i = 1; i < line; i++) {
            start = text.indexOf('\n', start) + 1;
        }
        return start + Math.max(column, 1) - 1;
    }
}
