package org.fovea.replay.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.replay.ProgramFile;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.TemplateRepository;
import org.fovea.support.Languages;

/** Reads a run's templates, programs and knowledge once, and hashes the very bytes that it hands on. One thread at a time. */
final class Inputs {
    /** Both exceed what their readers take, so a file that is cut off here is refused there. */
    private static final int TEMPLATE_BYTES = 64 << 20;

    private static final int KNOWLEDGE_BYTES = (512 << 20) + 1;

    private final Map<String, String> hashes = new LinkedHashMap<>();

    List<SourceFile> templates(List<Path> files, TemplateRepository repository) {
        return files.stream()
                .map(file -> repository.read(read(file, TEMPLATE_BYTES)))
                .toList();
    }

    List<ProgramSource> programs(List<ProgramFile> files, Map<String, String> parameters) {
        return files.stream()
                .map(given -> new ProgramSource(given.kind(), program(given.file()), parameters))
                .toList();
    }

    Document program(Path file) {
        return read(file, Languages.LARGEST + 1);
    }

    Document model(Path file) {
        return read(file, KNOWLEDGE_BYTES);
    }

    /** Throws an InputException with the faults of all files and servers. */
    Knowledge knowledge(
            List<Path> files,
            List<KnowledgeServer> servers,
            List<String> measurements,
            KnowledgeBase base,
            KnowledgeClient client) {
        List<Document> documents = new ArrayList<>();
        List<Diagnostic> faults = new ArrayList<>();
        files.forEach(file -> collecting(faults, () -> documents.add(read(file, KNOWLEDGE_BYTES))));
        servers.forEach(server -> collecting(faults, () -> documents.add(fetch(client.open(server)))));
        if (faults.isEmpty()) {
            return base.read(documents, measurements);
        }
        collecting(faults, () -> base.read(documents, measurements));
        throw new InputException(faults);
    }

    /** The SHA-256 of each input so far, by its name. */
    Map<String, String> hashes() {
        return new LinkedHashMap<>(hashes);
    }

    private Document read(Path file, int mostBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            Document document = new Document(file.toString(), in.readNBytes(mostBytes));
            hashes.put(document.name(), document.sha256());
            return document;
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    private Document fetch(KnowledgeClient.Dataset dataset) {
        Document copy = dataset.fetch();
        hashes.put(dataset.name(), copy.sha256());
        return copy;
    }

    private static void collecting(List<Diagnostic> faults, Runnable step) {
        try {
            step.run();
        } catch (InputException e) {
            faults.addAll(e.diagnostics());
        }
    }
}
