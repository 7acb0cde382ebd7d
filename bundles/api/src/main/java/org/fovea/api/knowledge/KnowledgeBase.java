package org.fovea.api.knowledge;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.source.Document;

/** Service: loads background knowledge. Any thread. */
public interface KnowledgeBase {
    /** Reads RDF files and plain tables into one immutable version. Throws an InputException for a faulty file. */
    Knowledge load(List<Path> files);

    /** Like {@link #load(List)}; the rows of a table without a column of measurements provide the given ones. */
    default Knowledge load(List<Path> files, List<String> measurements) {
        return load(files);
    }

    /** Stands in where a template is checked alone: it holds no triples, and takes unknown prefixes on trust. */
    Knowledge unknown();

    /** Like {@link #load(List)}. No documents give empty knowledge. A name without a known extension is Turtle. */
    default Knowledge read(List<Document> documents) {
        return read(documents, List.of());
    }

    /** Like {@link #load(List, List)}. */
    Knowledge read(List<Document> documents, List<String> measurements);
}
