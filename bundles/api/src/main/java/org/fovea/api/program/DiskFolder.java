package org.fovea.api.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** The files beside one on this machine. */
record DiskFolder(Path document) implements ProgramSource.Folder {
    private static final long LARGEST = 256 << 20;

    @Override
    public Optional<Document> file(String path) {
        Path file;
        try {
            file = document.resolveSibling(path);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            if (Files.size(file) > LARGEST) {
                throw new InputException(
                        SourcePosition.of(file.toString()),
                        "too-large",
                        "a program's file may have at most " + (LARGEST >> 20) + " MB");
            }
            return Optional.of(new Document(file.toString(), Files.readAllBytes(file)));
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }
}
