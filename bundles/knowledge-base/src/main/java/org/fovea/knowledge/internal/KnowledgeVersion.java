package org.fovea.knowledge.internal;

import java.util.function.Supplier;
import org.fovea.api.knowledge.KnowledgeSources;
import org.fovea.knowledge.internal.graph.CompactGraph;
import org.fovea.knowledge.internal.query.QueryRunner;
import org.fovea.knowledge.internal.spatial.Positions;

/** What all views of one version share, since it does not depend on prefixes. */
record KnowledgeVersion(
        CompactGraph graph,
        DeclaredStreams streams,
        Positions positions,
        QueryRunner runner,
        boolean known,
        Supplier<KnowledgeSources> sources) {
    static KnowledgeVersion of(CompactGraph graph, boolean known, Supplier<KnowledgeSources> sources) {
        Positions positions = new Positions(graph);
        return new KnowledgeVersion(
                graph, new DeclaredStreams(graph), positions, new QueryRunner(graph, positions), known, sources);
    }
}
