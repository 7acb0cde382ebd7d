package org.fovea.itests.serve;

import static org.fovea.itests.serve.Fovea.fovea;
import static org.fovea.itests.serve.Server.ok;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The evaluation case with the most situations, as a feed. */
final class BusySky {
    private static final Path CASE = Fovea.ROOT.resolve("itests/cases/6-busy-sky");
    private static final Path TEMPLATE = Fovea.ROOT.resolve("templates/cloud-tracking.sptl");
    private static final String MEASUREMENT = "PVPowerProduced";

    private final List<String[]> table;

    BusySky() {
        try {
            table = Files.readAllLines(CASE.resolve("events.csv")).stream()
                    .map(line -> line.split(",", -1))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void deploy(Server server) throws Exception {
        ok(server.put("/api/knowledge/field", "text/turtle", Files.readString(CASE.resolve("knowledge.ttl"))));
        ok(server.put("/api/templates/clouds.sptl", "text/plain", Files.readString(TEMPLATE)));
    }

    /** Long CSV, with this many instants in each. */
    List<String> messages(int instants) {
        List<String> messages = new ArrayList<>();
        for (int from = 1; from < table.size(); from += instants) {
            messages.add(asLongCsv(table.subList(from, Math.min(table.size(), from + instants))));
        }
        return messages;
    }

    /** The time of the last event, in seconds. */
    long end() {
        return Long.parseLong(table.get(table.size() - 1)[0]);
    }

    /** The results of {@code fovea run}, less those that the end of the input makes. */
    String replayed(Path out) throws Exception {
        fovea(
                        "run",
                        "--template",
                        TEMPLATE,
                        "--knowledge",
                        CASE.resolve("knowledge.ttl"),
                        "--events",
                        CASE.resolve("events.csv"),
                        "--measurement",
                        MEASUREMENT,
                        "--out",
                        out)
                .expect(0);
        return Files.readAllLines(out.resolve("results.jsonl")).stream()
                .filter(line -> !line.matches(".*\"(partial\": ?true|type\": ?\"unfinished\").*"))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private String asLongCsv(List<String[]> rows) {
        StringBuilder csv = new StringBuilder("time,node,measurement,value\n");
        for (String[] row : rows) {
            for (int i = 1; i < row.length; i++) {
                csv.append(String.join(",", row[0], table.get(0)[i], MEASUREMENT, row[i]))
                        .append('\n');
            }
        }
        return csv.toString();
    }
}
