package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads output folders. */
final class Logs {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Logs() {}

    static List<JsonNode> lines(Path file) throws IOException {
        return JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(Files.readString(file))
                .readAll();
    }

    static JsonNode summary(Path out) throws IOException {
        return lines(out.resolve("summary.json")).get(0);
    }

    static void assertSameBytes(Path out, Path reference) {
        for (String log : List.of("results.jsonl", "indications.jsonl", "registrations.jsonl", "releases.jsonl")) {
            assertThat(out.resolve(log)).hasSameBinaryContentAs(reference.resolve(log));
        }
    }
}
