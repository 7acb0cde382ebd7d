package org.fovea.shell.internal.play;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fovea.api.live.Archives;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Home;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.Document;
import org.fovea.shell.internal.support.Inputs;

/** The server's knowledge and history as temporary files. */
final class Export implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("fovea-replay");
    private final List<Path> files = new ArrayList<>();

    Export() throws IOException {}

    List<Path> knowledge(Deployments deployments) throws IOException {
        List<Path> parts = new ArrayList<>();
        for (Deployments.Part part : deployments.knowledgeParts()) {
            Optional<Document> document = deployments.knowledgePart(part.name());
            if (document.isPresent()) {
                parts.add(Files.write(file(part.name()), document.get().content()));
            }
        }
        if (parts.isEmpty()) {
            throw Inputs.bad("--knowledge", "the server has no knowledge, so name a file");
        }
        return parts;
    }

    List<Path> history(Archives archives, Home home, TimeFrame span) throws IOException {
        // No part of the knowledge can have this name.
        Path events = file("(history).jsonl");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(events))) {
            if (archives.exportEvents(home.path(), span, out) == 0) {
                throw Inputs.bad("--events", "the server's history has no events in this span");
            }
        }
        return List.of(events);
    }

    private Path file(String name) {
        Path file = folder.resolve(name);
        files.add(file);
        return file;
    }

    @Override
    public void close() throws IOException {
        for (Path file : files) {
            Files.deleteIfExists(file);
        }
        Files.delete(folder);
    }
}
