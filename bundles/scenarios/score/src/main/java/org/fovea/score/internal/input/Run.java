package org.fovea.score.internal.input;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** An output folder, by situation in order of their first results. */
public record Run(Path folder, List<Situation> situations) {
    private record Key(String template, int number) {
        static Key of(Row line) {
            return new Key(line.has("template") ? line.text("template") : "", (int) line.number("situation"));
        }
    }

    /** Reads the situations of one template. It need not be named if only one has results. */
    public static Run read(Path folder, @Nullable String template) {
        if (Files.isRegularFile(folder)) {
            throw refusal(folder.toString(), "this is a file; name the output folder first, then the reference");
        }
        if (Files.exists(folder.resolve("truth.jsonl")) && !Files.exists(folder.resolve("results.jsonl"))) {
            throw refusal(
                    folder.toString(),
                    "this is a simulator's folder; name the output folder first, then the reference");
        }
        Map<Key, List<Result>> results = new LinkedHashMap<>();
        for (Row line : log(folder.resolve("results.jsonl"))) {
            results.computeIfAbsent(Key.of(line), key -> new ArrayList<>()).add(Result.of(line));
        }
        Map<Key, Double> indicated = new HashMap<>();
        Path indications = folder.resolve("indications.jsonl");
        for (Row line : Files.exists(indications) ? log(indications) : List.<Row>of()) {
            if (line.has("situation")) {
                indicated.putIfAbsent(Key.of(line), line.number("time"));
            }
        }
        checkChoice(
                results.keySet().stream().map(Key::template).distinct().sorted().toList(), template);
        List<Situation> situations = new ArrayList<>();
        results.forEach((key, own) -> {
            if (template == null || template.equals(key.template())) {
                double time = indicated.getOrDefault(key, own.get(0).start());
                situations.add(new Situation(key.template(), key.number(), time, List.copyOf(own)));
            }
        });
        return new Run(folder, List.copyOf(situations));
    }

    /** The situations that claim something. */
    public List<Situation> reported() {
        return situations.stream()
                .filter(situation -> !situation.reports().isEmpty())
                .toList();
    }

    /** Refuses a run that has reports, but none with any of these values: it is about something else. */
    public void require(String... fields) {
        List<Situation> reported = reported();
        if (!reported.isEmpty()
                && reported.stream()
                        .allMatch(situation -> situation.last(fields).isEmpty())) {
            throw refusal(
                    folder.resolve("results.jsonl").toString(),
                    "no result has " + String.join(" or ", fields) + ", which this reference is about");
        }
    }

    private static void checkChoice(List<String> templates, @Nullable String chosen) {
        if (chosen == null ? templates.size() > 1 : !templates.isEmpty() && !templates.contains(chosen)) {
            throw refusal("--template", "name one of the templates with results: " + String.join(", ", templates));
        }
    }

    private static List<Row> log(Path file) {
        return JsonRows.read(file, TextFiles.read(file));
    }

    private static InputException refusal(String place, String message) {
        return new InputException(SourcePosition.of(place), "bad-run", message);
    }
}
