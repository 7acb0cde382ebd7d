package org.fovea.cli.internal.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/**
 * An output folder, sorted by situation. A situation is known by the indication or split that started it and not by its number,
 * since one more situation early in a run renumbers all later ones.
 */
final class RecordedRun {
    private final Map<String, Story> stories = new LinkedHashMap<>();
    private final Map<String, Object> classifications = new LinkedHashMap<>();
    private final Map<List<String>, Story> byNumber = new HashMap<>();

    /** The logged lines of one situation, without the fields that only number it. */
    record Story(
            String number,
            String origin,
            List<Map<String, @Nullable Object>> results,
            List<Map<String, @Nullable Object>> registrations) {}

    /** Where each run has one template, their names need not agree, and {@code byTemplate} is false. */
    RecordedRun(Path folder, boolean byTemplate) {
        Map<String, Integer> repeats = new HashMap<>();
        List<Map.Entry<String, JsonFiles.Line>> indicated = new ArrayList<>();
        for (JsonFiles.Line line : JsonFiles.read(folder.resolve("indications.jsonl"))) {
            String what = line.get("nodes") + " at " + line.get("time")
                    + (byTemplate ? " in \"" + line.get("template") + "\"" : "");
            int repeat = repeats.merge(what, 1, Integer::sum);
            String origin = repeat == 1 ? what : what + " (#" + repeat + ")";
            classifications.put(origin, String.valueOf(line.get("classification")));
            if (line.get("situation") != null) {
                indicated.add(Map.entry(origin, line));
            }
        }
        // First, since one that was split off may later be resumed by an indication.
        for (JsonFiles.Line line : JsonFiles.read(folder.resolve("results.jsonl"))) {
            if (line.get("splitFrom") != null && line.get("resumed") == null) {
                String what =
                        "a split at " + line.get("since") + (byTemplate ? " in \"" + line.get("template") + "\"" : "");
                int repeat = repeats.merge(what, 1, Integer::sum);
                begin(line, repeat == 1 ? what : what + " (#" + repeat + ")");
            }
        }
        indicated.forEach(start -> begin(start.getValue(), start.getKey()));
        sort(folder.resolve("results.jsonl"), Story::results);
        sort(folder.resolve("registrations.jsonl"), Story::registrations);
    }

    /** One that is resumed keeps its story. */
    private void begin(JsonFiles.Line line, String origin) {
        Story story = new Story(String.valueOf(line.get("situation")), origin, new ArrayList<>(), new ArrayList<>());
        if (byNumber.putIfAbsent(key(line, line.get("situation")), story) == null) {
            stories.put(origin, story);
        }
    }

    static boolean hasSeveralTemplates(Path folder) {
        return JsonFiles.read(folder.resolve("indications.jsonl")).stream()
                        .map(line -> line.get("template"))
                        .distinct()
                        .count()
                > 1;
    }

    /** By origin: those that were split off, and then the others, each in order of starting. */
    Map<String, Story> stories() {
        return stories;
    }

    /** What became of each indication. */
    Map<String, Object> classifications() {
        return classifications;
    }

    private void sort(Path log, Function<Story, List<Map<String, @Nullable Object>>> part) {
        for (JsonFiles.Line line : JsonFiles.read(log)) {
            Function<@Nullable Object, Story> find = number -> Optional.ofNullable(byNumber.get(key(line, number)))
                    .orElseThrow(() -> new InputException(
                            new SourcePosition(log.toString(), line.number(), 1),
                            "broken-log",
                            "no indication in this folder starts situation " + number));
            Map<String, @Nullable Object> fields = new LinkedHashMap<>(line.fields());
            fields.keySet().removeAll(Set.of("id", "template", "situation"));
            for (String relative : List.of("into", "splitFrom")) {
                fields.computeIfPresent(
                        relative,
                        (name, number) ->
                                "the situation from " + find.apply(number).origin());
            }
            if (line.get("collidesWith") instanceof List<?> numbers) {
                fields.put(
                        "collidesWith",
                        numbers.stream()
                                .map(number -> find.apply(number).origin())
                                .toList());
            }
            part.apply(find.apply(line.get("situation"))).add(fields);
        }
    }

    private static List<String> key(JsonFiles.Line line, @Nullable Object number) {
        return List.of(String.valueOf(line.get("template")), String.valueOf(number));
    }
}
