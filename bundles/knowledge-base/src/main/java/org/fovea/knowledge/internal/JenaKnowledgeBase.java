package org.fovea.knowledge.internal;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.source.Document;
import org.fovea.knowledge.internal.graph.JenaStart;
import org.fovea.knowledge.internal.load.KnowledgeFiles;
import org.osgi.service.component.annotations.Component;

/** Loads knowledge into memory, where Jena's SPARQL engine queries it. */
@Component
public final class JenaKnowledgeBase implements KnowledgeBase {
    @Override
    public Knowledge load(List<Path> files) {
        return load(files, List.of());
    }

    @Override
    public Knowledge load(List<Path> files, List<String> measurements) {
        JenaStart.ensure();
        return view(KnowledgeFiles.load(files, measurements), true);
    }

    @Override
    public Knowledge read(List<Document> documents, List<String> measurements) {
        JenaStart.ensure();
        return view(KnowledgeFiles.read(documents, measurements), true);
    }

    @Override
    public Knowledge unknown() {
        JenaStart.ensure();
        return view(KnowledgeFiles.read(List.of(), List.of()), false);
    }

    private static Knowledge view(KnowledgeFiles.Content content, boolean known) {
        return new KnowledgeView(KnowledgeVersion.of(content.graph(), known, content.sources()), content.prefixes());
    }
}
