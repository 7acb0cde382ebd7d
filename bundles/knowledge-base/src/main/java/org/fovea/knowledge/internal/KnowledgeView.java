package org.fovea.knowledge.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeSources;
import org.fovea.api.knowledge.Position;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Snippet;
import org.fovea.knowledge.internal.graph.Prefixes;
import org.fovea.knowledge.internal.graph.Terms;
import org.fovea.knowledge.internal.query.PrefixDeclarations;
import org.fovea.knowledge.internal.query.QueryCompiler;
import org.fovea.knowledge.internal.query.Selector;
import org.fovea.knowledge.internal.query.Tabulator;
import org.fovea.knowledge.internal.query.TermChecks;
import org.jspecify.annotations.Nullable;

/** One version of the knowledge, seen through one set of prefixes. */
final class KnowledgeView implements Knowledge {
    private final KnowledgeVersion version;
    private final Prefixes prefixes;
    private final Terms terms;
    private final QueryCompiler compiler;
    private final Selector selector;
    private final StreamCatalog streams;

    KnowledgeView(KnowledgeVersion version, Prefixes prefixes) {
        this.version = version;
        this.prefixes = prefixes;
        this.terms = new Terms(version.graph(), prefixes);
        this.compiler = new QueryCompiler(prefixes, version.known());
        this.selector = new Selector(compiler, version.runner(), terms);
        this.streams = new NamedStreams(version.streams(), terms);
    }

    @Override
    public Knowledge withPrefixes(Snippet declarations) {
        Map<String, String> declared = PrefixDeclarations.parse(declarations);
        return declared.isEmpty() ? this : new KnowledgeView(version, prefixes.overriddenBy(declared));
    }

    @Override
    public List<Diagnostic> check(Snippet query) {
        List<Diagnostic> found = new ArrayList<>(compiler.compile(query).diagnostics());
        if (found.stream().noneMatch(Diagnostic::isError)) {
            found.addAll(new TermChecks(version.graph(), prefixes).run(query));
        }
        return found;
    }

    @Override
    public List<Object> select(String query, Map<String, ?> bindings, Function<String, @Nullable Object> placeholders) {
        return selector.select(query, bindings, placeholders);
    }

    @Override
    public Table table(String query, int limit) {
        return new Tabulator(compiler, version.runner(), terms).table(query, limit);
    }

    @Override
    public StreamCatalog streams() {
        return streams;
    }

    @Override
    public @Nullable Position position(String node) {
        Node term = terms.node(node);
        return term == null ? null : version.positions().of(term);
    }

    @Override
    public @Nullable String iri(String node) {
        return Terms.isBlank(node) ? node : prefixes.expand(node);
    }

    @Override
    public String node(String iri) {
        return Terms.isBlank(iri) ? iri : prefixes.shorten(iri);
    }

    @Override
    public KnowledgeSources sources() {
        return version.sources().get();
    }

    @Override
    public boolean isKnown() {
        return version.known();
    }
}
