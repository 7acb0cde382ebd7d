package org.fovea.cli.internal.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.results.RunSummary;
import org.fovea.cli.internal.run.SummaryText;
import org.fovea.json.JsonWriter;
import org.jspecify.annotations.Nullable;

/** The expected output of a test. A line lists only the fields that must match; a log left out is not compared. */
record Expectation(Path folder) {
    private static final List<String> OF_TEMPLATES =
            List.of("indications.jsonl", "registrations.jsonl", "results.jsonl", "releases.jsonl");
    private static final List<String> OF_PROGRAMS = List.of("responses.jsonl", "matches.jsonl");
    private static final List<String> LOGS =
            Stream.concat(OF_TEMPLATES.stream(), OF_PROGRAMS.stream()).toList();
    private static final String SUMMARY = "summary.json";
    private static final String FINAL = "final.json";
    private static final int LINES_SHOWN = 3;
    private static final Comparison COMPARISON = new Comparison("expected", "got", true);

    /** What differs in an output folder, for a person; empty if nothing does. */
    List<String> differences(Path out, RunSummary summary) {
        if (Stream.concat(LOGS.stream(), Stream.of(SUMMARY, FINAL)).noneMatch(this::has)) {
            return List.of("nothing is expected in " + folder + "; write it with --record");
        }
        List<String> found = new ArrayList<>();
        LOGS.stream().filter(this::has).forEach(log -> found.addAll(compare(log, JsonFiles.read(out.resolve(log)))));
        if (has(FINAL)) {
            found.addAll(compare(FINAL, finalValues(out)));
        }
        if (has(SUMMARY)) {
            found.addAll(compare(SUMMARY, JsonFiles.read(out.resolve(SUMMARY))));
        }
        if (!expectsErrors()) {
            // A failed situation shows in the results, but these errors would pass unseen.
            summary.problems().stream()
                    .filter(folded -> folded.first().phase() != 3 || !found.isEmpty() || !has("results.jsonl"))
                    .toList()
                    .forEach(folded -> found.add(SummaryText.describe(folded)));
        }
        return found;
    }

    /** Replaces the expectation. Ids and reasons are left out, so that moving or editing a template breaks no test. */
    void record(Path out, RunSummary summary) throws IOException {
        Files.createDirectories(folder);
        for (String log : LOGS) {
            if (OF_PROGRAMS.contains(log)
                    ? summary.programs().isEmpty()
                    : summary.templates().isEmpty()) {
                Files.deleteIfExists(folder.resolve(log));
                continue;
            }
            List<JsonFiles.Line> lines = JsonFiles.read(out.resolve(log));
            lines.forEach(line -> line.fields()
                    .keySet()
                    .removeAll(
                            log.startsWith("releases") || OF_PROGRAMS.contains(log)
                                    ? Set.of()
                                    : Set.of("id", "reason")));
            write(log, lines.stream().map(JsonFiles.Line::fields).toList());
        }
        if (has(FINAL)) {
            write(FINAL, finalValues(out).stream().map(JsonFiles.Line::fields).toList());
        }
        Files.deleteIfExists(folder.resolve(SUMMARY));
        if (!summary.problems().isEmpty()) {
            write(
                    SUMMARY,
                    List.of(Map.of(
                            "errors",
                            summary.problems().stream()
                                    .map(folded -> Map.of("count", folded.count()))
                                    .toList())));
        }
    }

    private List<String> compare(String name, List<JsonFiles.Line> actual) {
        Path file = folder.resolve(name);
        List<JsonFiles.Line> expected = JsonFiles.read(file);
        List<String> found = new ArrayList<>();
        int common = Math.min(expected.size(), actual.size());
        int differing = 0;
        for (int i = 0; i < common; i++) {
            List<String> differences = COMPARISON.differences(
                    expected.get(i).fields(), actual.get(i).fields());
            if (!differences.isEmpty() && differing++ < LINES_SHOWN) {
                found.add(file + ":" + expected.get(i).number() + ":" + about(expected.get(i)));
                differences.forEach(difference -> found.add("  " + difference));
            }
        }
        if (differing > LINES_SHOWN) {
            found.add(file + ": " + SummaryText.count(differing, "line") + " differ in all");
        }
        if (expected.size() != actual.size()) {
            boolean missing = expected.size() > common;
            found.add(file + ": expected " + SummaryText.count(expected.size(), "line") + ", got " + actual.size());
            found.add("  the first " + (missing ? "missing: " : "extra: ")
                    + Comparison.show((missing ? expected : actual).get(common).fields()));
        }
        return found;
    }

    private static String about(JsonFiles.Line line) {
        return Stream.of("situation", "iteration", "time")
                .filter(line.fields()::containsKey)
                .map(name -> " " + name + " " + line.get(name))
                .collect(Collectors.joining(","));
    }

    private static List<JsonFiles.Line> finalValues(Path out) {
        List<JsonFiles.Line> finals = new ArrayList<>();
        for (JsonFiles.Line result : JsonFiles.read(out.resolve("results.jsonl"))) {
            if ("final".equals(result.get("type")) && result.get("values") instanceof Map<?, ?> values) {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                values.forEach((name, value) -> fields.put(name.toString(), value));
                finals.add(new JsonFiles.Line(result.number(), fields));
            }
        }
        return finals;
    }

    private boolean expectsErrors() {
        return has(SUMMARY)
                && JsonFiles.read(folder.resolve(SUMMARY)).stream().anyMatch(line -> line.get("errors") != null);
    }

    private boolean has(String name) {
        return Files.exists(folder.resolve(name));
    }

    private void write(String name, List<?> lines) throws IOException {
        Files.writeString(
                folder.resolve(name),
                lines.stream().map(line -> JsonWriter.PLAIN.text(line) + "\n").collect(Collectors.joining()));
    }
}
