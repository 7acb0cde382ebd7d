package org.fovea.knowledge.internal;

import java.nio.file.Path;
import java.util.List;
import org.apache.jena.sys.JenaSystem;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeBase;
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
        return view(files, measurements, true);
    }

    @Override
    public Knowledge unknown() {
        return view(List.of(), List.of(), false);
    }

    private static Knowledge view(List<Path> files, List<String> measurements, boolean known) {
        startJena();
        KnowledgeFiles.Content content = KnowledgeFiles.read(files, measurements);
        return new KnowledgeView(KnowledgeVersion.of(content.graph(), known), content.prefixes());
    }

    /** Jena's classes initialise each other in cycles, which is safe only on one thread and from this entry. */
    private static synchronized void startJena() {
        JenaSystem.init();
    }
}
