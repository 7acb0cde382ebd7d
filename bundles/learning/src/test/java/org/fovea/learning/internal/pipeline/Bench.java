package org.fovea.learning.internal.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.functions.Models;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.model.Times;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.Outlet;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourcePosition;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.learning.internal.LearningFunctions;
import org.fovea.learning.internal.PipelineLanguage;
import org.fovea.support.Languages;
import org.fovea.templates.internal.MvelFormulas;
import org.jspecify.annotations.Nullable;

/** Runs a pipeline on events as the schedule would, and keeps what it logs. */
public final class Bench implements ProgramHost {
    private static final Knowledge NO_KNOWLEDGE = new JenaKnowledgeBase().read(List.of());

    private final List<Map<String, @Nullable Object>> lines = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private Program program;
    private Operator operator;
    private long now = Long.MIN_VALUE;

    public Bench(Program program) {
        this.program = program;
        this.operator = program.open(this, null);
    }

    /** The text is what stands below the key {@code pipeline}. */
    public static Bench of(String steps, StreamOperator... added) {
        return new Bench(compile(steps, Models.NONE, added));
    }

    public static Program compile(String steps, Models models, StreamOperator... added) {
        Document file = new Document("p.yaml", ("pipeline:\n" + steps.indent(2)).getBytes(StandardCharsets.UTF_8));
        return new Languages(
                        List.of(new PipelineLanguage(List.of(added), new MvelFormulas())),
                        List.of(new LearningFunctions()))
                .compile("p", ProgramSource.of(ProgramKind.PIPELINE, file), NO_KNOWLEDGE, models)
                .program();
    }

    /** Events are written as {@code seconds node value}, with commas between. */
    public Bench feed(String type, String events) {
        for (String event : events.split(",", -1)) {
            String[] parts = event.strip().split(" ", -1);
            feed(Event.reading(
                    type, parts[1], Times.millis(Double.parseDouble(parts[0])), Double.parseDouble(parts[2])));
        }
        return this;
    }

    public Bench feed(Event event) {
        advanceTo(event.time());
        operator.receive(Input.Readings.of(event.type()), event);
        return this;
    }

    /** A heartbeat: time moves on without an event. */
    public Bench advanceTo(long millis) {
        while (operator.nextWake() <= millis) {
            now = Math.max(now, operator.nextWake());
            operator.wake();
        }
        now = millis;
        return this;
    }

    public Bench finish() {
        advanceTo(now + 1);
        operator.finish();
        operator.close();
        return this;
    }

    public Bench restart() {
        return replaceBy(program);
    }

    public Bench replaceBy(Program next) {
        Object state = operator.save();
        operator.close();
        program = next;
        operator = next.open(this, state);
        return this;
    }

    /** For each line, these of its parts and fields, with spaces between. */
    public List<String> told(String... names) {
        return lines.stream()
                .map(line -> Stream.of(names)
                        .map(name -> Examples.label(line.get(name)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    public List<String> problems() {
        return problems;
    }

    @Override
    public long now() {
        return now;
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public void publish(Event event) {
        assertThat(program.outlets()).map(Outlet::stream).contains(event.type());
    }

    @Override
    public void respond(String subject, long time, Map<String, @Nullable Object> fields) {
        throw new AssertionError("a pipeline writes no responses");
    }

    @Override
    public void match(String subject, long time, Map<String, @Nullable Object> fields) {
        Map<String, @Nullable Object> line = new HashMap<>();
        if (fields.get("fields") instanceof Map<?, ?> own) {
            own.forEach((name, value) -> line.put(String.valueOf(name), value));
        }
        line.putAll(fields);
        line.put("time", Times.seconds(time));
        lines.add(line);
    }

    @Override
    public void problem(SourcePosition position, String problem) {
        problems.add(position.line() + ": " + problem);
    }

    @Override
    public void warning(SourcePosition position, String warning) {
        problem(position, warning);
    }
}
