package org.fovea.server.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.live.Archives;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.Document;

/** A span of a server's events and its knowledge, as files that {@code fovea run} reads. */
record History(Path events, long count, List<Path> knowledge) {
    static History export(Archives archives, Path home, TimeFrame span, Path folder) throws IOException {
        List<Document> parts = archives.knowledge(home);
        Path partsFolder = Files.createDirectories(folder.resolve("knowledge"));
        List<Path> knowledge = new ArrayList<>();
        for (Document part : parts) {
            // A name without an extension is Turtle to the server.
            String name = part.name().matches(".*\\.\\w+") ? part.name() : part.name() + ".ttl";
            Path file = partsFolder.resolve(name.replace('/', '_'));
            while (Files.exists(file)) {
                file = file.resolveSibling("_" + file.getFileName());
            }
            knowledge.add(Files.write(file, part.content()));
        }
        Path events = folder.resolve("events.jsonl");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(events))) {
            return new History(events, archives.exportEvents(home, span, out), List.copyOf(knowledge));
        }
    }
}
