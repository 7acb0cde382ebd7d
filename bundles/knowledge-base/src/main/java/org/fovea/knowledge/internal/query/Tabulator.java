package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.atlas.lib.InternalErrorException;
import org.apache.jena.graph.Node;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.engine.binding.Binding;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.TemplateException;
import org.fovea.knowledge.internal.graph.Terms;
import org.jspecify.annotations.Nullable;

/** Answers the queries that a person asks once, with all their columns. Any thread. */
public record Tabulator(QueryCompiler compiler, QueryRunner runner, Terms terms) {
    /** See {@link Knowledge#table}. */
    public Knowledge.Table table(String text, int limit) {
        Snippet source = Snippet.of(new SourceFile("query", text));
        CompiledQuery query = compile(source);
        List<String> columns = List.copyOf(query.query().getResultVars());
        try (Stream<Binding> rows = runner.rows(query, Map.of())) {
            return new Knowledge.Table(
                    columns,
                    query.slice(rows)
                            .limit(limit)
                            .map(row -> cells(row, columns))
                            .toList());
        } catch (JenaException | InternalErrorException | TemplateException e) {
            throw new InputException(source.position(), "query-failed", "the query failed: " + e.getMessage());
        } catch (StackOverflowError e) {
            throw new InputException(source.position(), "query-failed", "the query is too complex");
        }
    }

    private CompiledQuery compile(Snippet source) {
        QueryText text = new QueryText(source, false);
        if (text.body().isEmpty()) {
            throw new InputException(source.position(), "sparql-syntax", "the query is empty");
        }
        QueryCompiler.Outcome outcome = compiler.compile(text);
        CompiledQuery query = outcome.query();
        if (query == null) {
            throw new InputException(
                    outcome.diagnostics().stream().filter(Diagnostic::isError).toList());
        }
        if (!query.placeholders().isEmpty()) {
            throw new InputException(source.position(), "bad-placeholder", "only a template fills in placeholders");
        }
        return query;
    }

    private List<@Nullable Object> cells(Binding row, List<String> columns) {
        List<@Nullable Object> cells = new ArrayList<>();
        for (String column : columns) {
            Node term = row.get(column);
            cells.add(term == null ? null : terms.value(term));
        }
        return cells;
    }
}
