package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.fovea.api.events.Event;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.DerivedInput;
import org.jspecify.annotations.Nullable;

/** One program on the schedule: its operator, the host that the operator sees, and the budgets between them. */
final class ScheduledProgram implements ProgramHost, AutoCloseable {
    private final String version;
    private final CompiledProgram compiled;
    private final String worker;
    private final Surroundings around;
    private final Budgets budgets;
    private final Map<String, List<Input>> causes = new HashMap<>();

    /** What the call in hand has written. It counts once the call is over. */
    private final List<Output> written = new ArrayList<>();

    private final Operator operator;
    private boolean started;
    private boolean stopped;
    private long wake = Operator.NEVER;
    private long lastWake;
    private int wakesInARow;
    private int failuresInARow;

    /** The derived stream whose event it is answering. */
    private @Nullable String answering;

    /** Throws an InputException if it cannot be opened. */
    ScheduledProgram(ProcessingState.Program saved, CompiledProgram compiled, Surroundings around) {
        this.version = saved.version();
        this.compiled = compiled;
        this.worker = Activity.ofProgram(compiled.name());
        this.around = around;
        this.budgets = around.settings().budgets();
        this.started = saved.started();
        this.stopped = saved.stopped();
        compiled.program()
                .outlets()
                .forEach(outlet -> causes.computeIfAbsent(outlet.stream(), first -> new ArrayList<>())
                        .addAll(outlet.causes()));
        this.operator = refusing(() -> compiled.program().open(this, saved.state()));
        this.wake = refusing(this::nextWake);
        written.clear();
    }

    CompiledProgram compiled() {
        return compiled;
    }

    String name() {
        return compiled.name();
    }

    /** What the watchdog and derived events know it by. */
    String worker() {
        return worker;
    }

    /** When it is next to be woken, which may lie before the clock. */
    long due() {
        return wake;
    }

    boolean hasStarted() {
        return started;
    }

    void start() {
        if (!started) {
            started = true;
            attempt(operator::start);
        }
    }

    /** The stream is null for an event from outside. */
    void receive(Input input, Event event, @Nullable String stream) {
        if (!started) {
            return;
        }
        answering = stream;
        wakesInARow = 0;
        attempt(() -> operator.receive(input, event));
        answering = null;
    }

    void wake() {
        if (now() != lastWake || wakesInARow == 0) {
            lastWake = now();
            wakesInARow = 0;
            failuresInARow = 0;
        }
        wakesInARow++;
        failuresInARow = attempt(operator::wake) ? 0 : failuresInARow + 1;
        if (wake <= now() && (wakesInARow >= budgets.firings() || failuresInARow >= budgets.repeats())) {
            stopped = true;
            wake = Operator.NEVER;
            problem(
                    compiled.position(),
                    "its timers are stopped, since they fired " + wakesInARow + " times at one instant");
            handOver();
        }
    }

    void finish() {
        if (started) {
            attempt(operator::finish);
        }
    }

    @Nullable
    Object tell(Map<String, @Nullable Object> message, String author) {
        Object reply = refusing(() -> operator.tell(message, author));
        wakesInARow = 0;
        attempt(() -> {});
        return reply;
    }

    @Nullable
    Object ask(Map<String, @Nullable Object> query) {
        Object answer = refusing(() -> operator.ask(query));
        written.clear();
        return answer;
    }

    ProcessingState.Program snapshot() {
        around.activity().begin(worker);
        Object state = operator.save();
        around.activity().begin(null);
        return new ProcessingState.Program(name(), version, started, stopped, state);
    }

    /** False if it failed, which is reported. What it wrote until then counts. */
    private boolean attempt(Runnable call) {
        around.activity().begin(worker);
        boolean succeeded = false;
        try {
            try {
                call.run();
            } finally {
                wake = Operator.NEVER;
                wake = nextWake();
            }
            succeeded = true;
        } catch (RuntimeException | StackOverflowError e) {
            Diagnostic error = explain(e).diagnostics().get(0);
            written.add(new Output.Problem(name(), Output.Problem.PROGRAM, now(), error.position(), error.message()));
        }
        handOver();
        return succeeded;
    }

    /** Whatever it throws is a refusal, which drops what it wrote. */
    private <T extends @Nullable Object> T refusing(Supplier<T> call) {
        around.activity().begin(worker);
        T result;
        try {
            result = call.get();
        } catch (RuntimeException | StackOverflowError e) {
            written.clear();
            around.activity().begin(null);
            throw explain(e);
        }
        around.activity().begin(null);
        return result;
    }

    private long nextWake() {
        return started && !stopped ? operator.nextWake() : Operator.NEVER;
    }

    private InputException explain(Throwable thrown) {
        if (thrown instanceof InputException refusal) {
            return refusal;
        }
        TemplateException error = TemplateException.at(compiled.position(), thrown);
        return new InputException(
                Objects.requireNonNullElse(error.position(), compiled.position()), "program-failed", error.problem());
    }

    private void handOver() {
        if (written.isEmpty()) {
            return;
        }
        for (Output output : written) {
            around.outbox().add(output);
            if (output instanceof Output.Derived derived) {
                around.timeline().derived().add(derived.event());
            }
        }
        written.clear();
    }

    @Override
    public long now() {
        return around.timeline().clock();
    }

    @Override
    public boolean isLive() {
        return compiled.live();
    }

    @Override
    public void publish(Event event) {
        List<Input> declared = causes.get(event.type());
        if (declared == null) {
            throw new TemplateException("it has no stream \"" + event.type() + "\" to publish to");
        }
        String cause = answering;
        if (cause != null && declared.stream().noneMatch(input -> Dependencies.takes(input, cause))) {
            throw new TemplateException("\"" + DerivedInput.name(cause) + "\" is not among the causes of the stream \""
                    + event.type() + '"');
        }
        String stream = DerivedInput.key(event.type());
        if (around.timeline().hasStarted() && around.timeline().derived().isWanted(stream)) {
            write(new Output.Derived(DerivedStreams.event(event, worker, now(), compiled.knowledge())));
        }
    }

    @Override
    public void respond(String subject, long time, Map<String, @Nullable Object> fields) {
        write(new Output.Logged(name(), Log.RESPONSES, subject, time, withVersions(fields)));
    }

    @Override
    public void match(String subject, long time, Map<String, @Nullable Object> fields) {
        write(new Output.Logged(name(), Log.MATCHES, subject, time, withVersions(fields)));
    }

    private Map<String, @Nullable Object> withVersions(Map<String, @Nullable Object> fields) {
        Map<String, Integer> versions = compiled.program().namesModelVersions()
                ? Map.of()
                : compiled.functions().versionsAt(now());
        if (versions.isEmpty()) {
            return fields;
        }
        Map<String, @Nullable Object> named = new LinkedHashMap<>(fields);
        named.putIfAbsent("modelVersions", versions);
        return named;
    }

    @Override
    public void problem(SourcePosition position, String problem) {
        write(new Output.Problem(name(), Output.Problem.PROGRAM, now(), position, problem));
    }

    @Override
    public void warning(SourcePosition position, String warning) {
        write(new Output.Warned(
                name(), Diagnostic.warning(position, "program", warning + " (at " + Times.format(now()) + ")")));
    }

    private void write(Output output) {
        if (written.size() >= budgets.firings()) {
            throw new TemplateException("it wrote more than " + budgets.firings() + " lines and events in one step");
        }
        written.add(output);
    }

    @Override
    public void close() {
        operator.close();
    }
}
