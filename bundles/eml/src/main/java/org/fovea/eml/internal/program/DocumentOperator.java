package org.fovea.eml.internal.program;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.ProgramHost;
import org.fovea.eml.internal.document.PatternDocument;
import org.fovea.eml.internal.document.VirtualSensor;
import org.fovea.eml.internal.engine.Allowance;
import org.fovea.eml.internal.engine.Interpreter;
import org.fovea.eml.internal.engine.Output;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.Network;
import org.fovea.eml.internal.model.Trigger;
import org.jspecify.annotations.Nullable;

/** Feeds a document, and writes its results to the log and to streams. */
final class DocumentOperator implements Operator {
    private static final int MAX_RESULTS = 1_000_000;

    private final PatternDocument document;
    private final StreamEvents events;
    private final ProgramHost host;
    private final Problems problems;
    private final Interpreter interpreter;
    private final Set<String> inputs;
    private final StreamWriter writer = new StreamWriter();
    private final Set<String> silent;

    DocumentOperator(PatternDocument document, StreamEvents events, ProgramHost host, @Nullable Object state) {
        this.document = document;
        this.events = events;
        this.host = host;
        inputs = document.network().inputs();
        silent = new HashSet<>(inputs);
        problems = new HostProblems(host, "");
        interpreter =
                new Interpreter(document.network(), state, MAX_RESULTS, Allowance.unlimited(), problems, this::put);
    }

    @Override
    public void start() {
        interpreter.start(host.now());
    }

    @Override
    public void receive(Input input, org.fovea.api.events.Event given) {
        VirtualSensor sensor = document.sensor();
        if (sensor == null && inputs.stream().noneMatch(name -> Bindings.feeds(name, input, given))) {
            return;
        }
        Event event = events.read(given);
        Predicate<String> takes = sensor == null
                ? name -> Bindings.feeds(name, input, given)
                : name -> sensor.takes(name, event)
                        || given.type().equals(sensor.inputs().get(name));
        silent.removeIf(takes);
        if (document.admits(event, host.now(), problems)) {
            interpreter.accept(takes, event, host.now());
        }
    }

    /** An input may be silent, but its name is the likely cause. */
    @Override
    public void finish() {
        interpreter.warnOfOpenBatches();
        for (EventPattern pattern : document.network().patterns()) {
            if (pattern.trigger() instanceof Trigger.External external && silent.remove(external.input())) {
                problems.warning(pattern.position(), silence(external.input()));
            }
        }
    }

    private String silence(String input) {
        VirtualSensor sensor = document.sensor();
        if (sensor != null) {
            return "no observation was of " + sensor.inputs().get(input);
        }
        return "no event came on " + input + (input.equals(Network.INPUT) ? "" : "; the input \"input\" takes all");
    }

    @Override
    public long nextWake() {
        return interpreter.nextDue();
    }

    @Override
    public void wake() {
        interpreter.advance(host.now());
    }

    @Override
    public Object save() {
        return interpreter.save();
    }

    private void put(Output output) {
        VirtualSensor sensor = document.sensor();
        Event event = sensor == null ? output.event() : sensor.observe(output, problems);
        if (event == null) {
            return;
        }
        Object value = sensor == null ? output.value() : StreamEvents.reported(event);
        host.match(output.name(), event.time().end(), MatchLine.of(output, event, value));
        for (String stream : Bindings.streams(output.name(), sensor)) {
            host.publish(writer.write(stream, event, value));
        }
    }
}
