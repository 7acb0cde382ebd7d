package org.fovea.knowledge.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;

/** Writes files and asks questions for the tests. */
final class Fixtures {
    static final String PREFIXES = """
            @prefix fsp: <urn:fovea:model#> .
            @prefix smartgrid: <urn:fovea:smartgrid#> .
            @prefix geo: <http://www.w3.org/2003/01/geo/wgs84_pos#> .
            @prefix t: <urn:test#> .
            """;

    private Fixtures() {}

    static Path write(Path folder, String name, String text) {
        return write(folder, name, text.getBytes(StandardCharsets.UTF_8));
    }

    static Path write(Path folder, String name, byte[] bytes) {
        try {
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Knowledge load(Path... files) {
        return new JenaKnowledgeBase().load(List.of(files));
    }

    static Knowledge turtle(Path folder, String triples) {
        return load(write(folder, "knowledge.ttl", PREFIXES + triples));
    }

    static List<Object> select(Knowledge knowledge, String query) {
        return select(knowledge, query, Map.of());
    }

    static List<Object> select(Knowledge knowledge, String query, Map<String, ?> bindings) {
        return knowledge.select(query, bindings, name -> null);
    }

    static Snippet snippet(String text) {
        return Snippet.of(new SourceFile("t.sptl", text));
    }
}
