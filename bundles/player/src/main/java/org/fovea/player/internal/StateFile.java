package org.fovea.player.internal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.events.ReadSettings;
import org.fovea.api.live.Player.Advance;
import org.fovea.api.live.Player.Phase;
import org.fovea.api.live.Player.Request;
import org.jspecify.annotations.Nullable;

/** A play's state on disk. It may lag behind the intake, whose idempotency keys cover the difference. */
record StateFile(Path path) {
    static final String SUFFIX = ".state";

    private static final String VERSION = "1";

    static StateFile of(Path folder, String name) {
        return new StateFile(folder.resolve(name + SUFFIX));
    }

    void write(PlayState state) throws IOException {
        Files.createDirectories(Objects.requireNonNull(path.getParent()));
        Path draft = path.resolveSibling(path.getFileName() + ".tmp");
        try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
            encode(state).store(out, "How far a recording has been played");
            out.getFD().sync();
        }
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    }

    PlayState read() throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            Properties fields = new Properties();
            fields.load(in);
            String version = text(fields, "version");
            if (!version.equals(VERSION)) {
                throw new IOException("it has version " + version + ", and this release reads version " + VERSION);
            }
            return decode(fields);
        } catch (IllegalArgumentException e) {
            throw new IOException("it is damaged (" + e.getMessage() + ")", e);
        }
    }

    private static Properties encode(PlayState state) {
        Map<String, @Nullable Object> values = new HashMap<>();
        Request request = state.request();
        values.put("version", VERSION);
        values.put("name", request.name());
        for (int i = 0; i < request.inputs().size(); i++) {
            values.put("input." + i, request.inputs().get(i));
        }
        request.reading().forEach((name, value) -> values.put("reading." + name, value));
        values.putAll(Map.of("speed", request.speed(), "shifted", request.shifted(), "advance", request.advance()));
        values.put("phase", state.phase());
        values.put("note", state.note());
        values.put("last", state.position().last());
        values.put("played", state.position().played());
        values.put("setAside", state.position().setAside());
        Plan plan = state.plan();
        if (plan != null) {
            values.putAll(Map.of("run", plan.run(), "content", plan.content(), "events", plan.events()));
            values.putAll(Map.of("began", plan.began(), "first", plan.first(), "shift", plan.shift()));
            values.put("slot", plan.slot());
        }
        Properties fields = new Properties();
        values.forEach((name, value) -> {
            if (value != null) {
                fields.setProperty(name, value.toString());
            }
        });
        return fields;
    }

    private static PlayState decode(Properties fields) {
        Request request = new Request(
                text(fields, "name"),
                IntStream.iterate(0, i -> fields.containsKey("input." + i), i -> i + 1)
                        .mapToObj(i -> Path.of(text(fields, "input." + i)))
                        .toList(),
                ReadSettings.NAMES.stream()
                        .filter(name -> fields.containsKey("reading." + name))
                        .collect(Collectors.toMap(name -> name, name -> text(fields, "reading." + name))),
                Double.parseDouble(text(fields, "speed")),
                Boolean.parseBoolean(text(fields, "shifted")),
                Advance.valueOf(text(fields, "advance")));
        Plan plan = fields.containsKey("run")
                ? new Plan(
                        text(fields, "run"),
                        text(fields, "content"),
                        number(fields, "began"),
                        number(fields, "first"),
                        number(fields, "shift"),
                        number(fields, "slot"),
                        number(fields, "events"))
                : null;
        Position position = new Position(
                fields.containsKey("last") ? Long.valueOf(text(fields, "last")) : null,
                number(fields, "played"),
                number(fields, "setAside"));
        return new PlayState(request, Phase.valueOf(text(fields, "phase")), plan, position, fields.getProperty("note"));
    }

    private static long number(Properties fields, String name) {
        return Long.parseLong(text(fields, name));
    }

    private static String text(Properties fields, String name) {
        String text = fields.getProperty(name);
        if (text == null) {
            throw new IllegalArgumentException(name + " is missing");
        }
        return text;
    }
}
