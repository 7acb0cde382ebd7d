package org.fovea.benchmarks.rules;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.api.events.Event;
import org.fovea.api.functions.Functions;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourcePosition;
import org.fovea.benchmarks.measure.Turns;
import org.fovea.rules.internal.application.ApplicationReader;
import org.fovea.rules.internal.application.CheckedApplication;
import org.fovea.rules.internal.application.Setting;
import org.jspecify.annotations.Nullable;

/** Operators' rules watch the load of ten hosts that report, and of others that do not. One event in 100 fires them. */
public final class DeployedRules implements ProgramHost {
    private static final int HOSTS = 10;
    private static final int EVENTS = 1000;
    private static final int FIRING = 10;
    private static final String BLOCKS = """
            application: loads
            events:
              Load: {attributes: {host: string, cpu: float}}
              Disk: {attributes: {free: float}}
            patterns:
              load: {text: "if {name} is busy", inputs: {name: string}, on: Load, if: host == $name and cpu > 90}
              disk: {text: "if {name} is full", inputs: {name: string}, on: Disk, if: free < 10}
            rules:
            """;

    private final List<Event> events = IntStream.range(0, EVENTS)
            .mapToObj(i -> Event.of("Load", null, 0, Map.of("host", "h" + i % HOSTS, "cpu", i < FIRING ? 95.0 : 50.0)))
            .toList();
    private final Operator engine;
    private final Input input;
    private final int triggered;
    private long responses;

    /** Of the rules that no event triggers, half are for other hosts and half for another type. */
    private DeployedRules(int deployed, int triggered) {
        this.triggered = triggered;
        StringBuilder text = new StringBuilder(BLOCKS);
        for (int i = 0; i < deployed; i++) {
            boolean reached = i < HOSTS * triggered;
            text.append("  r%d: {if: %s, with: {name: h%d}, then: {do: log, with: {message: busy}}}\n"
                    .formatted(i, reached || i % 2 == 0 ? "load" : "disk", reached ? i % HOSTS : i));
        }
        CheckedApplication application = ApplicationReader.read(
                new Document("loads.yaml", text.toString().getBytes(StandardCharsets.UTF_8)),
                new Setting(new Functions(List.of()), List.of(), null, Map.of()));
        input = application.inputs().get(0);
        engine = application.open(this, application.rules(), null);
        engine.start();
    }

    /** The sides are an event's nanoseconds: among 10 rules, and among 1,000 of which it triggers 1, 10 and 100. */
    public static void main(String[] arguments) {
        Turns.take(
                Turns.timing(() -> {}, new DeployedRules(10, 1)::play, EVENTS),
                Turns.timing(() -> {}, new DeployedRules(1000, 1)::play, EVENTS),
                Turns.timing(() -> {}, new DeployedRules(1000, 10)::play, EVENTS),
                Turns.timing(() -> {}, new DeployedRules(1000, 100)::play, EVENTS));
    }

    private void play() {
        responses = 0;
        events.forEach(event -> engine.receive(input, event));
        if (responses != (long) FIRING * triggered) {
            throw new IllegalStateException("wrong number of responses: " + responses);
        }
    }

    @Override
    public long now() {
        return 0;
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public void publish(Event event) {
        throw new IllegalStateException("published " + event);
    }

    @Override
    public void respond(String subject, long time, Map<String, @Nullable Object> fields) {
        responses++;
    }

    @Override
    public void match(String subject, long time, Map<String, @Nullable Object> fields) {
        throw new IllegalStateException("matched " + subject);
    }

    @Override
    public void problem(SourcePosition position, String problem) {
        throw new IllegalStateException(position + ": " + problem);
    }

    @Override
    public void warning(SourcePosition position, String warning) {
        problem(position, warning);
    }
}
