package org.fovea.cluster.internal.template;

import java.util.List;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.source.Document;

/** A template as other nodes get it. They can fetch its files for as long as this is held. */
public final class Blueprint {
    private final Document manifest;
    private final List<Document> files;
    private final Manifest.Sources knowledge;
    private final List<ModelChange> models;

    Blueprint(Document manifest, List<Document> files, Manifest.Sources knowledge, List<ModelChange> models) {
        this.manifest = manifest;
        this.files = files;
        this.knowledge = knowledge;
        this.models = models;
    }

    public String hash() {
        return manifest.sha256();
    }

    /** Those of the knowledge come first. */
    List<Document> knowledgeFiles() {
        return files.subList(0, knowledge.files().size());
    }

    Manifest.Sources knowledge() {
        return knowledge;
    }

    @SuppressWarnings("ReferenceEquality") // Models keep one list for as long as nothing changes.
    boolean isFor(List<ModelChange> changes) {
        return models == changes;
    }
}
