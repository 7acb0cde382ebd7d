package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.jena.graph.NodeFactory;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.Spelling;
import org.fovea.knowledge.internal.graph.CompactGraph;
import org.fovea.knowledge.internal.graph.Prefixes;
import org.fovea.knowledge.internal.graph.Vocabulary;
import org.fovea.knowledge.internal.query.Token.Kind;

/** Warns of names in a query that the knowledge lacks, since a misspelt one just matches nothing. */
public final class TermChecks {
    private static final int LISTED = 3;
    private static final Set<String> OF_TABLES = Set.of(Vocabulary.TABLE, Vocabulary.NODE);

    private final CompactGraph graph;
    private final Prefixes prefixes;

    public TermChecks(CompactGraph graph, Prefixes prefixes) {
        this.graph = graph;
        this.prefixes = prefixes;
    }

    public List<Diagnostic> run(Snippet source) {
        QueryText query = new QueryText(source);
        List<Diagnostic> found = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Token name : query.body(Kind.NAME).toList()) {
            String namespace = prefixes.namespaces().get(name.prefix());
            if (namespace == null || query.ownPrefixes().contains(name.prefix()) || !seen.add(name.text())) {
                continue;
            }
            String local = name.text().substring(name.prefix().length() + 1).replace("\\", "");
            boolean ofTable = OF_TABLES.contains(namespace);
            // A template may ask for terms of a standard vocabulary that this knowledge does not use.
            boolean standard = !ofTable && Prefixes.defaults().namespaces().containsValue(namespace);
            if (standard || graph.numberOf(NodeFactory.createURI(namespace + local)) != CompactGraph.ABSENT) {
                continue;
            }
            List<String> others = graph.localNamesIn(namespace);
            String hint = Spelling.didYouMean(local, others);
            if (hint == null && ofTable && !others.isEmpty()) {
                hint = "the nearest names are " + String.join(", ", Spelling.nearest(local, others, LISTED));
            }
            if (hint != null) {
                found.add(Diagnostic.warning(
                                query.positionOf(name), "unknown-term", "the knowledge has no " + name.text())
                        .suggest(hint));
            }
        }
        return found;
    }
}
