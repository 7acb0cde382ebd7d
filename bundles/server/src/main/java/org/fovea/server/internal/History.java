package org.fovea.server.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.live.Archives;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.replay.KnowledgeChange;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;

/**
 * A span of a server's events and its knowledge, as files that {@code fovea run} reads.
 *
 * @param knowledge as it was at the start of the span
 */
record History(Path events, long count, List<Path> knowledge, List<KnowledgeChange> changes, ModelHistory models) {
    static History export(Archives archives, Path home, TimeFrame span, Path folder) throws IOException {
        Path events = Files.createDirectories(folder).resolve("events.jsonl");
        long count;
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(events))) {
            count = archives.exportEvents(home, span, out);
        } catch (InputException e) {
            Files.delete(events);
            throw e;
        }
        // After the events, so that a running server has no change that they saw and the export lacks.
        List<KnowledgeChange> versions = new ArrayList<>();
        Map<Document, Path> written = new HashMap<>();
        for (Archives.KnowledgeVersion version : archives.knowledge(home, span)) {
            Path parts = folder.resolve(versions.isEmpty() ? "knowledge" : "change-" + versions.size());
            versions.add(new KnowledgeChange(version.since(), write(version.parts(), parts, written)));
        }
        return new History(
                events,
                count,
                versions.get(0).files(),
                List.copyOf(versions.subList(1, versions.size())),
                ModelHistory.export(archives.models(home, span), folder.resolve("models")));
    }

    /** The options of {@code fovea run} for the knowledge, each with its values, and the files as they are spelt. */
    List<List<String>> options(Function<Path, String> spelling) {
        List<List<String>> options = new ArrayList<>();
        knowledge.forEach(file -> options.add(List.of("--knowledge", spelling.apply(file))));
        for (KnowledgeChange change : changes) {
            Stream<String> option = Stream.of(
                    "--knowledge-at", Instant.ofEpochMilli(change.time()).toString());
            options.add(
                    Stream.concat(option, change.files().stream().map(spelling)).toList());
        }
        return options;
    }

    /** Writes those that no earlier version had. */
    private static List<Path> write(List<Document> parts, Path folder, Map<Document, Path> written) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Document part : parts.isEmpty() ? List.of(new Document("none", new byte[0])) : parts) {
            Path file = written.get(part);
            if (file == null) {
                // A name without an extension is Turtle to the server.
                String name = part.name().matches(".*\\.\\w+") ? part.name() : part.name() + ".ttl";
                file = Files.createDirectories(folder).resolve(name.replace('/', '_'));
                while (Files.exists(file)) {
                    file = file.resolveSibling("_" + file.getFileName());
                }
                written.put(part, Files.write(file, part.content()));
            }
            files.add(file);
        }
        return files;
    }
}
