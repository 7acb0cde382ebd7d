package org.fovea.api.program;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.source.Document;

/**
 * A program as it is handed in.
 *
 * @param parameters values as typed, by name
 */
public record ProgramSource(ProgramKind kind, Document document, Map<String, String> parameters, Folder folder) {
    /** With no parameters, and no files beside it. */
    public static ProgramSource of(ProgramKind kind, Document document) {
        return new ProgramSource(kind, document, Map.of(), Folder.EMPTY);
    }

    /** The files beside a document. */
    public interface Folder {
        Folder EMPTY = path -> Optional.empty();

        /** Those on this machine, with paths that start at a file's folder. */
        static Folder beside(Path document) {
            return new DiskFolder(document);
        }

        /** By its path as the program gives it. May throw an InputException. */
        Optional<Document> file(String path);
    }
}
