package org.fovea.benchmarks.process;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A finished {@code fovea run}.
 *
 * @param wallSeconds from launch to exit
 */
public record Run(Path out, JsonNode summary, String printed, double wallSeconds) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Set<String> LEFT_OUT = Set.of("knowledge", "deployment", "report");

    /** A mostly quiet input has at least so many events for each indication. */
    private static final long QUIET_EVENTS = 10_000;

    private static final Pattern FULL_COLLECTION = Pattern.compile("Pause Full .*->(\\d+)M");

    static Run read(Path out, String printed, double wallSeconds) throws IOException {
        return new Run(out, JSON.readTree(out.resolve("summary.json").toFile()), printed, wallSeconds);
    }

    public long events() {
        return summary.required("events").asLong();
    }

    public long indications() {
        return summary.required("indications")
                .valueStream()
                .mapToLong(JsonNode::asLong)
                .sum();
    }

    public long iterations() {
        return summary.required("iterations").asLong();
    }

    public void requireQuiet() {
        if (indications() * QUIET_EVENTS > events()) {
            throw new IllegalStateException("these events raise too many indications to count as mostly quiet");
        }
    }

    /** Parsing, hashing and sorting the events, and making batches of them. */
    public double readingSeconds() {
        return summary.required("seconds").required("reading").asDouble();
    }

    /** All stages of the summary but loading the knowledge, compiling the template, and the report. */
    public double workSeconds() {
        return summary.required("seconds")
                .propertyStream()
                .filter(stage -> !LEFT_OUT.contains(stage.getKey()))
                .mapToDouble(stage -> stage.getValue().asDouble())
                .sum();
    }

    /** The most that a full collection left, in a run with {@code -Xlog:gc}. */
    public double peakMegabytes() {
        return FULL_COLLECTION
                .matcher(printed)
                .results()
                .mapToInt(collection -> Integer.parseInt(collection.group(1)))
                .max()
                .orElseThrow();
    }

    /** The most situations that were alive at one time. Each lives from its first frame's start to its last's end. */
    public int mostAlive() throws IOException {
        Set<Integer> seen = new HashSet<>();
        SortedMap<Double, Integer> changes = new TreeMap<>();
        for (String line : Files.readAllLines(out.resolve("results.jsonl"))) {
            JsonNode result = JSON.readTree(line);
            if (seen.add(result.required("situation").asInt())) {
                changes.merge(result.required("start").asDouble(), 1, Integer::sum);
            }
            if (!result.required("type").asText().equals("interim")) {
                changes.merge(result.required("end").asDouble(), -1, Integer::sum);
            }
        }
        int alive = 0;
        int most = 0;
        for (int change : changes.values()) {
            alive += change;
            most = Math.max(most, alive);
        }
        return most;
    }

    public void requireSameLogsAs(Run other) throws IOException {
        for (String log : List.of("results.jsonl", "indications.jsonl", "registrations.jsonl", "releases.jsonl")) {
            if (Files.mismatch(out.resolve(log), other.out.resolve(log)) >= 0) {
                throw new IllegalStateException("two runs on the same events differ in " + log);
            }
        }
        if (summary.required("situations").asLong() == 0) {
            throw new IllegalStateException("these events hold no situation, so they prove nothing");
        }
    }
}
