package org.fovea.api.knowledge;

import java.util.List;
import org.fovea.api.source.Document;

/** What one version of the knowledge was read from. Reading it again gives the same answers and stream numbers. */
public record KnowledgeSources(List<Document> documents, List<String> measurements) {
    public Knowledge readWith(KnowledgeBase base) {
        return base.read(documents, measurements);
    }
}
