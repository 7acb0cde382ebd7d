package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Spelling;
import org.fovea.knowledge.internal.query.Token.Kind;
import org.jspecify.annotations.Nullable;

/** Finds the faults that show in a query's words, all at once and each at its place. */
final class TextChecks {
    private static final int MAX_TOKENS = 20_000;
    private static final int MAX_DEPTH = 50;

    private final QueryText query;
    private final List<Diagnostic> found = new ArrayList<>();

    private TextChecks(QueryText query) {
        this.query = query;
    }

    /** The prefixes are those that the query may use without declaring them. */
    static List<Diagnostic> run(QueryText query, Set<String> prefixes) {
        TextChecks checks = new TextChecks(query);
        checks.checkSize();
        if (checks.found.isEmpty()) {
            query.body(Kind.WORD).forEach(checks::checkKeyword);
            checks.checkPrefixes(prefixes);
            checks.checkPlaceholders();
            if (query.needsValue()) {
                checks.checkValue();
            }
        }
        return checks.found;
    }

    private void checkSize() {
        if (query.body().size() > MAX_TOKENS) {
            error(query.body().get(0), "query-too-large", "a query may have at most " + MAX_TOKENS + " words", null);
            return;
        }
        int depth = 0;
        for (Token symbol : query.body(Kind.SYMBOL).toList()) {
            depth += "([{".contains(symbol.text()) ? 1 : ")]}".contains(symbol.text()) ? -1 : 0;
            if (depth > MAX_DEPTH) {
                error(symbol, "nested-too-deeply", "the query is nested more than " + MAX_DEPTH + " levels deep", null);
                return;
            }
        }
    }

    private void checkKeyword(Token token) {
        String word = token.text().toUpperCase(Locale.ROOT);
        switch (word) {
            case "INSERT", "DELETE", "LOAD", "CLEAR", "DROP", "CREATE", "ADD", "MOVE", "COPY" ->
                error(token, "sparql-update", word + " would change the knowledge, which is read-only", null);
            case "SERVICE" ->
                error(
                        token,
                        "sparql-service",
                        "SERVICE is not allowed: a query sees only the loaded knowledge",
                        "save that data to a file and load it with --knowledge");
            case "FROM", "GRAPH" ->
                error(token, "sparql-dataset", word + " is not allowed: all knowledge forms one graph", null);
            case "ASK", "CONSTRUCT", "DESCRIBE" ->
                error(
                        token,
                        "sparql-form",
                        word + (query.needsValue() ? " gives no ?VALUE" : " gives no table"),
                        "write a graph pattern or a SELECT");
            case "RAND", "NOW", "UUID", "STRUUID", "BNODE" ->
                error(token, "sparql-unrepeatable", word + " would give other results in every run", null);
            default -> {}
        }
    }

    private void checkPrefixes(Set<String> prefixes) {
        Set<String> known = new HashSet<>(prefixes);
        known.addAll(query.ownPrefixes());
        List<String> spellings = known.stream().map(prefix -> prefix + ":").toList();
        Set<String> reported = new HashSet<>();
        for (Token name : query.body(Kind.NAME).toList()) {
            String prefix = name.prefix();
            if (!known.contains(prefix) && reported.add(prefix)) {
                String guess = Spelling.didYouMean(prefix + ":", spellings);
                String remedy = "declare it in the template: sparql prefix \"PREFIX " + prefix + ": <...>\";";
                error(name, "unknown-prefix", "unknown prefix " + prefix + ":", guess != null ? guess : remedy);
            }
        }
    }

    private void checkPlaceholders() {
        String text = query.source().text();
        query.body(Kind.SYMBOL)
                .filter(symbol -> text.startsWith("$$", symbol.start()))
                .forEach(symbol ->
                        error(symbol, "bad-placeholder", "this is not a placeholder", "in a query, write $${{name}}"));
        query.body(Kind.STRING)
                .filter(string -> string.text().contains("$${{"))
                .forEach(string -> found.add(Diagnostic.warning(
                                query.positionOf(string),
                                "quoted-placeholder",
                                "a placeholder between quotes is plain text and is not filled in")
                        .suggest("leave out the quotes")));
    }

    private void checkValue() {
        List<String> variables = query.names(Kind.VARIABLE);
        boolean otherForm = found.stream()
                .anyMatch(fault -> Set.of("sparql-update", "sparql-form").contains(fault.code()));
        if (!variables.contains(QueryText.VALUE) && !otherForm) {
            String remedy = variables.stream()
                    .filter(QueryText.VALUE::equalsIgnoreCase)
                    .map(variable -> "write ?" + variable + " in capitals")
                    .findFirst()
                    .orElse("name the variable that holds the answer ?VALUE");
            found.add(Diagnostic.error(query.source().position(), "missing-value", "the query has no ?VALUE")
                    .suggest(remedy));
        }
    }

    private void error(Token token, String code, String message, @Nullable String suggestion) {
        found.add(Diagnostic.error(query.positionOf(token), code, message).suggest(suggestion));
    }
}
