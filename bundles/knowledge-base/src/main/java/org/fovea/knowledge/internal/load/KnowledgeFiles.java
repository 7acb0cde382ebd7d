package org.fovea.knowledge.internal.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.fovea.api.knowledge.KnowledgeSources;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.knowledge.internal.graph.CompactGraph;
import org.fovea.knowledge.internal.graph.GraphBuilder;
import org.fovea.knowledge.internal.graph.Prefixes;

/** Reads a user's files into one graph, and reports the faults of all of them at once. */
public final class KnowledgeFiles {
    /** The triples of all files, and their prefixes over the defaults. Of two files, the earlier keeps a prefix. */
    public record Content(CompactGraph graph, Prefixes prefixes, Supplier<KnowledgeSources> sources) {}

    private KnowledgeFiles() {}

    public static Content load(List<Path> paths, List<String> measurements) {
        return read(paths, KnowledgeFile::read, (path, file) -> file.rereading(path), measurements);
    }

    public static Content read(List<Document> documents, List<String> measurements) {
        return read(documents, KnowledgeFile::read, (document, file) -> () -> document, measurements);
    }

    private static <T> Content read(
            List<T> sources,
            Function<T, KnowledgeFile> reader,
            BiFunction<T, KnowledgeFile, Supplier<Document>> keeper,
            List<String> measurements) {
        List<Supplier<Document>> kept = new ArrayList<>();
        GraphBuilder graph = new GraphBuilder();
        Map<String, String> declared = new HashMap<>();
        List<Diagnostic> faults = new ArrayList<>();
        List<Table> tables = new ArrayList<>();
        for (T source : sources) {
            try {
                KnowledgeFile file = reader.apply(source);
                kept.add(keeper.apply(source, file));
                Table table = Table.in(file);
                if (table == null) {
                    RdfReader.read(file, new TripleCollector(graph, declared));
                } else {
                    tables.add(table);
                }
            } catch (InputException e) {
                faults.addAll(e.diagnostics());
            }
        }
        // Tables come last, since their cells may use the prefixes of any RDF file.
        Prefixes prefixes = Prefixes.defaults().overriddenBy(declared);
        TableReader tableReader = new TableReader(graph, prefixes, measurements);
        for (Table table : tables) {
            try {
                tableReader.read(table);
            } catch (InputException e) {
                faults.addAll(e.diagnostics());
            }
        }
        if (!faults.isEmpty()) {
            throw new InputException(faults);
        }
        return new Content(
                graph.build(),
                prefixes,
                () -> new KnowledgeSources(kept.stream().map(Supplier::get).toList(), measurements));
    }
}
