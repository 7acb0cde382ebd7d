package org.fovea.report.internal.sample;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.report.internal.json.Json;
import org.fovea.report.internal.json.JsonLines;
import org.jspecify.annotations.Nullable;

/** A simulator's truth. Of a long one, each thing keeps its first state, its last, and every n-th between. */
public final class Truth {
    private static final int VERSION = 1;
    private static final long MOST_CHARACTERS = 6_000_000;
    private static final int MOST_THINGS = 5_000;

    private static final class Thing {
        List<String> states = new ArrayList<>();
        long seen;

        /** The newest state, if it is not the last of the others. */
        @Nullable
        String newest;
    }

    private final Map<List<Object>, Thing> things = new LinkedHashMap<>();
    private long budget = MOST_CHARACTERS;
    private long characters;
    private long stride = 1;
    private long lines;

    /** Throws an InputException for a file that is no truth. */
    public Truth(List<Path> files) {
        for (Path file : files) {
            JsonLines.read(file, (line, place) -> add(file, line, place));
        }
    }

    private void add(Path file, Map<String, @Nullable Object> line, SourcePosition place) {
        if (!(line.get("type") instanceof String type)) {
            throw new InputException(place, "not-a-truth", "a line of a truth needs a \"type\"");
        }
        if (type.equals("header") && line.get("version") instanceof Number version && version.doubleValue() > VERSION) {
            throw new InputException(
                    place, "newer-truth", "this truth has version " + version + ", and this Fovea reads " + VERSION);
        }
        if (line.get("time") instanceof Number) {
            List<Object> key = List.of(file, type, Objects.requireNonNullElse(line.get(type), lines));
            lines++;
            if (things.containsKey(key) || (things.size() < MOST_THINGS && characters <= budget)) {
                add(things.computeIfAbsent(key, first -> new Thing()), Json.text(line));
            }
        }
    }

    private void add(Thing thing, String state) {
        characters += state.length() - (thing.newest == null ? 0 : thing.newest.length());
        thing.newest = state;
        if (thing.seen++ % stride == 0) {
            thing.states.add(state);
            thing.newest = null;
            thinStates();
        }
    }

    private void thinStates() {
        while (characters > budget && things.values().stream().anyMatch(thing -> thing.states.size() > 2)) {
            stride *= 2;
            for (Thing thing : things.values()) {
                List<String> all = thing.states;
                if (thing.newest == null && all.size() % 2 == 0) {
                    thing.newest = all.get(all.size() - 1);
                }
                thing.states = new ArrayList<>();
                for (int i = 0; i < all.size(); i += 2) {
                    thing.states.add(all.get(i));
                }
            }
            characters = states().stream().mapToLong(String::length).sum();
        }
    }

    /** Keeps at most half of what may be kept now. */
    public void halve() {
        budget /= 2;
        thinStates();
        if (characters > budget) {
            List.copyOf(things.keySet())
                    .subList(things.size() / 2, things.size())
                    .forEach(things::remove);
            characters = states().stream().mapToLong(String::length).sum();
        }
    }

    /** As JSON, thing by thing. */
    public List<String> states() {
        return things.values().stream()
                .flatMap(thing -> Stream.concat(thing.states.stream(), Stream.ofNullable(thing.newest)))
                .toList();
    }

    public void note(List<String> notes) {
        int kept = states().size();
        if (kept < lines) {
            notes.add(Notes.kept("Lines of the truth", kept, lines) + ".");
        }
    }
}
