package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.query.Query;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.knowledge.internal.graph.Prefixes;
import org.fovea.knowledge.internal.query.Token.Kind;
import org.jspecify.annotations.Nullable;

/** Turns a template's query into SPARQL that is safe to run, or says why it cannot. Any thread. */
public final class QueryCompiler {
    /** What came of a query. */
    public static final class Outcome {
        private final @Nullable CompiledQuery query;
        private final List<Diagnostic> diagnostics;

        private Outcome(@Nullable CompiledQuery query, List<Diagnostic> diagnostics) {
            this.query = diagnostics.stream().anyMatch(Diagnostic::isError) ? null : query;
            this.diagnostics = diagnostics.stream()
                    .sorted(Comparator.comparingInt(
                                    (Diagnostic found) -> found.position().line())
                            .thenComparingInt(found -> found.position().column()))
                    .toList();
        }

        /** In order of position. */
        public List<Diagnostic> diagnostics() {
            return diagnostics;
        }

        /** Null if there is an error. */
        @Nullable
        CompiledQuery query() {
            return query;
        }
    }

    private final Prefixes prefixes;
    private final boolean allPrefixesKnown;

    /** Unless all prefixes are known, a query's unknown ones are taken on trust. */
    public QueryCompiler(Prefixes prefixes, boolean allPrefixesKnown) {
        this.prefixes = prefixes;
        this.allPrefixesKnown = allPrefixesKnown;
    }

    public Outcome compile(Snippet source) {
        return compile(new QueryText(source));
    }

    Outcome compile(QueryText text) {
        Snippet source = text.source();
        Map<String, String> trusted = new HashMap<>(prefixes.namespaces());
        text.body(Kind.NAME)
                .forEach(name -> trusted.putIfAbsent(name.prefix(), "urn:fovea:unknown:" + name.prefix() + "#"));
        List<Diagnostic> found =
                new ArrayList<>(TextChecks.run(text, (allPrefixesKnown ? prefixes.namespaces() : trusted).keySet()));
        if (text.body().isEmpty() || found.stream().anyMatch(QueryCompiler::stopsParsing)) {
            return new Outcome(null, found);
        }
        try {
            Query query = SparqlParser.parse(text.toSparql(), trusted);
            if (found.stream().noneMatch(Diagnostic::isError)) {
                found.addAll(AlgebraChecks.run(text, query));
            }
            return new Outcome(new CompiledQuery(query, text), found);
        } catch (InputException e) {
            found.addAll(e.diagnostics());
        } catch (StackOverflowError e) {
            found.add(Diagnostic.error(source.position(), "query-too-large", "the query is too complex"));
        }
        return new Outcome(null, found);
    }

    /** After these, the parser would only report the same fault in other words. */
    private static boolean stopsParsing(Diagnostic found) {
        return switch (found.code()) {
            case "query-too-large", "nested-too-deeply", "sparql-update", "sparql-form", "bad-placeholder" -> true;
            default -> false;
        };
    }
}
