package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.fovea.api.events.Event;
import org.fovea.api.functions.Functions;
import org.fovea.api.program.Input;
import org.fovea.api.source.Document;
import org.fovea.rules.internal.application.ApplicationReader;
import org.fovea.rules.internal.application.CheckedApplication;
import org.fovea.rules.internal.application.Setting;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.Values;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RunningApplication;
import org.fovea.wire.Decoder;
import org.fovea.wire.Encoder;
import org.fovea.wire.PlainFormat;
import org.fovea.yaml.Yaml;
import org.jspecify.annotations.Nullable;

/**
 * Runs an application twice over. One engine runs on; the other is restored from its stored bytes after every call, and
 * its clock stops at each timer. Both must put out the same.
 */
final class Run {
    static final Setting PLAIN = new Setting(new Functions(List.of()), List.of(), null, Map.of());
    private static final long MINUTE = 60_000;

    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final Host host = new Host();
    private final Host restartedHost = new Host();
    private CheckedApplication application;
    private RunningApplication engine;
    private RunningApplication restarted;
    private boolean started;
    private long next;

    Run(CheckedApplication application) {
        this.application = application;
        application.rules().forEach(rule -> rules.put(rule.id(), rule));
        engine = open(host, null);
        restarted = open(restartedHost, null);
    }

    /** The text is all but the application's name, which is on line 1. */
    static Run of(String text) {
        return new Run(read(text, PLAIN));
    }

    static CheckedApplication read(String text, Setting setting) {
        return ApplicationReader.read(document("application: test\n" + text), setting);
    }

    static Document document(String text) {
        return new Document("test.yaml", text.getBytes(StandardCharsets.UTF_8));
    }

    static String shippedText(String name) {
        try {
            return Files.readString(Path.of(System.getProperty("fovea.root"), "templates", "rules", name + ".yaml"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Run shipped(String name) {
        return new Run(ApplicationReader.read(document(shippedText(name)), PLAIN));
    }

    static Map<String, @Nullable Object> fields(String entries) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        Yaml.read(document("{" + entries + "}")).entries().forEach((name, value) -> fields.put(name, value.data()));
        return fields;
    }

    static Rule rule(String id, String entries) {
        Map<String, @Nullable Object> data = fields(entries);
        data.putIfAbsent("space", "main");
        return Rule.of(id, data);
    }

    CheckedApplication application() {
        return application;
    }

    private RunningApplication open(Host on, @Nullable Object state) {
        return application.open(on, List.copyOf(rules.values()), state);
    }

    private static byte[] stored(RunningApplication running) {
        Encoder out = new Encoder();
        PlainFormat.write(out, running.save());
        return out.toBytes();
    }

    private void restart() {
        restarted = open(restartedHost, PlainFormat.read(new Decoder(stored(restarted))));
    }

    private Run both(Consumer<RunningApplication> call) {
        call.accept(engine);
        call.accept(restarted);
        restart();
        assertThat(restartedHost.lines).as("after restarts").isEqualTo(host.lines);
        assertThat(restartedHost.problems).as("after restarts").isEqualTo(host.problems);
        assertThat(restarted.firings()).isEqualTo(engine.firings());
        return this;
    }

    Run put(String id, String entries) {
        Rule rule = rule(id, entries);
        rules.put(id, rule);
        return both(running -> assertThat(running.put(rule)).isEmpty());
    }

    Run remove(String id) {
        rules.remove(id);
        return both(running -> running.remove(id));
    }

    Run withoutRules() {
        List.copyOf(rules.keySet()).forEach(this::remove);
        return this;
    }

    /** Another version of the text takes over the state. */
    Run redeploy(String text) {
        application = read(text, PLAIN);
        engine = open(host, engine.save());
        restart();
        return both(RunningApplication::start);
    }

    /** Moves the clock to where the next event comes. */
    Run at(double minute) {
        return moveTo(Math.round(minute * MINUTE));
    }

    Run at(String instant) {
        return moveTo(Instant.parse(instant).toEpochMilli());
    }

    private Run moveTo(long time) {
        next = time;
        while (restarted.nextWake() <= time) {
            restartedHost.now = Math.max(restartedHost.now, restarted.nextWake());
            restarted.wake();
            restart();
        }
        host.now = time;
        restartedHost.now = time;
        if (!started) {
            started = true;
            both(RunningApplication::start);
        }
        return both(RunningApplication::wake);
    }

    /** Each is a type and the entries of a YAML mapping. They come a minute apart, from minute 0 on. */
    Run send(String... events) {
        for (String text : events) {
            String[] parts = text.split(" ", 2);
            Map<String, @Nullable Object> fields = fields(parts.length > 1 ? parts[1] : "");
            receive(Input.Readings.class, Event.of(parts[0], (String) fields.get("node"), next, fields));
        }
        return this;
    }

    /** Takes the result's id, which is the template, the situation and the count of its results. */
    Run result(String id, String type, String entries) {
        String[] parts = id.split("/", -1);
        Map<String, @Nullable Object> fields = fields(entries);
        fields.putAll(Map.of("id", id, "template", parts[0], "situation", Long.valueOf(parts[1]), "type", type));
        fields.putIfAbsent("start", next / 1000);
        return receive(Input.Results.class, Event.of(parts[0], null, next, fields));
    }

    Run receive(Class<? extends Input> kind, Event event) {
        moveTo(next);
        application.inputs().stream()
                .filter(input -> kind.isInstance(input)
                        && event.type().equals(Objects.requireNonNullElse(name(input), event.type())))
                .findFirst()
                .ifPresent(input -> both(running -> running.receive(input, event)));
        next += MINUTE;
        return this;
    }

    private static @Nullable String name(Input input) {
        if (input instanceof Input.Readings readings) {
            return readings.type();
        }
        return input instanceof Input.Results results ? results.template() : ((Input.Stream) input).name();
    }

    /** The minute and the text of each response. There must have been no problem. */
    List<String> said() {
        assertThat(host.problems).isEmpty();
        return texts();
    }

    List<String> texts() {
        return host.lines.stream()
                .filter(line -> line.containsKey("type"))
                .map(line -> Values.text(Saved.number(line.get("time")) / (double) MINUTE) + " "
                        + Saved.map(line.get("values")).get("text"))
                .toList();
    }

    Host host() {
        return host;
    }

    RunningApplication engine() {
        return engine;
    }

    int storedBytes() {
        return stored(engine).length;
    }
}
