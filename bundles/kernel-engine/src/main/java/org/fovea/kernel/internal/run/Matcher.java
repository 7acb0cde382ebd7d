package org.fovea.kernel.internal.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.BatchRuleGroup.Match;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.events.EventBatch;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.MeasurementEvent;
import org.jspecify.annotations.Nullable;

/** The windows and conditions of some consecutive instances. Each rule has a generated subclass. One thread. */
public abstract class Matcher {
    protected final Routes routes;
    protected final Schedule schedule;

    /** For the instances that are due at the time of their latest event. */
    protected final Timers pending;

    /** When each instance is next due. */
    protected final long[] dues;

    /** The number in the whole group of its instance 0. */
    protected final int first;

    protected final int instances;

    /** Counts the events, if several conditions read one slot. */
    protected long arrivals;

    private final Program program;
    private final Agenda agenda;
    private final int slots;
    private final int argumentCount;
    private final String[] nodes;
    private final @Nullable Object[] arguments;
    private final List<Match> matches = new ArrayList<>();
    private final List<Trace> traces = new ArrayList<>();
    private int afterLastFailure;

    /**
     * What a matcher is made from.
     *
     * @param first the number in the whole group of its instance 0
     */
    public record Setup(
            Program program, List<RuleBinding> bindings, int first, Routes routes, long start, Agenda agenda) {
        public int instances() {
            return bindings.size();
        }

        public WindowFunction function(String name) {
            return Objects.requireNonNull(
                    program.source().functions().windowFunctions().get(name));
        }
    }

    protected Matcher(Setup setup) {
        program = setup.program();
        agenda = setup.agenda();
        first = setup.first();
        instances = setup.instances();
        routes = setup.routes();
        dues = new long[instances];
        schedule = new Schedule(this, dues, setup.start());
        pending = schedule.pending();
        slots = program.source().slots();
        argumentCount = program.source().arguments().size();
        nodes = new String[setup.instances() * slots];
        arguments = new Object[setup.instances() * argumentCount];
        int instance = 0;
        for (RuleBinding binding : setup.bindings()) {
            for (int slot = 0; slot < slots; slot++) {
                nodes[instance * slots + slot] =
                        binding.inputs().get(slot) instanceof StreamRef.External stream ? stream.node() : "";
            }
            for (int index = 0; index < argumentCount; index++) {
                arguments[instance * argumentCount + index] =
                        binding.arguments().get(index);
            }
            instance++;
        }
    }

    /**
     * Takes the events of a range up to the first that it leaves to {@link #take} or to other matchers, and returns
     * that one's index. The timers must have room for the range. For a selective rule it stops at each event that passes
     * the filter, and so changes nothing: any thread may call it.
     *
     * @param passesOthers whether it goes on past the events of other matchers
     */
    protected abstract int scan(EventBatch batch, int from, int to, boolean passesOthers);

    /** Like {@link #scan}, for events that go to one instance after the other, and so need no routing. */
    protected abstract int scanInOrder(EventBatch batch, int from, int to, int firstInstance);

    /** Takes one event of a scan. */
    protected abstract void take(int instance, int slot, long time, double value, @Nullable Object detail);

    /** Puts an event into the windows that admit it, if any. The detail is the event itself, or else its payload. */
    protected abstract boolean insert(int instance, int slot, long time, double value, @Nullable Object detail);

    /** Drops what has expired, reports each new match to {@link #match}, and returns when it is next due. */
    protected abstract long evaluate(int instance, long time);

    /** Runs the rule's {@code then} part on the variables of a match. */
    protected abstract void then(int instance, @Nullable Object[] variables, RuleContext context) throws Exception;

    protected final void match(int instance, long time, @Nullable Object[] variables) {
        matches.add(new Match(time, first + instance, () -> fire(instance, variables)));
    }

    /** Holds back a condition's error like a match. As on Drools, it comes before the matches of its instant. */
    protected final void failed(int instance, long time, Throwable error) {
        int place = matches.size();
        while (place > afterLastFailure
                && matches.get(place - 1).time() == time
                && matches.get(place - 1).instance() == first + instance) {
            place--;
        }
        matches.add(
                place,
                new Match(
                        time,
                        first + instance,
                        () -> agenda.failed(program.code().conditionFailed(error))));
        afterLastFailure = place + 1;
    }

    /** Names the windows that show which events one condition holds. */
    protected final void trace(int slot, SlidingWindow events, @Nullable NumberWindow order) {
        traces.add(new Trace(slot, events, order));
    }

    /** The events that are still in a window at a position, each once: by time, by slot, and then as they came. */
    final List<HeldEvent> held(int instance, long position) {
        Map<Arrival, HeldEvent> held = new TreeMap<>(Arrival.ORDER);
        for (Trace trace : traces) {
            SlidingWindow window = trace.events();
            NumberWindow order = trace.order();
            int place = order == null ? SlidingWindow.NONE : order.first(instance);
            for (int cell = window.first(instance); cell != SlidingWindow.NONE; cell = window.after(instance, cell)) {
                if (!window.hasLeft(cell, position)) {
                    double number = order == null ? held.size() : order.value(place);
                    held.put(
                            new Arrival(window.time(cell), trace.slot(), number),
                            new HeldEvent(trace.slot(), event(instance, trace, cell)));
                }
                place = order == null ? place : order.after(instance, place);
            }
        }
        return List.copyOf(held.values());
    }

    protected final @Nullable Object argument(int instance, int index) {
        return arguments[instance * argumentCount + index];
    }

    protected final String node(int instance, int slot, @Nullable Object detail) {
        return detail instanceof MeasurementEvent event ? event.getNode() : nodes[instance * slots + slot];
    }

    protected static @Nullable String text(@Nullable Object detail) {
        Object payload = detail instanceof MeasurementEvent event ? event.payload() : detail;
        return payload instanceof String text ? text : null;
    }

    final boolean hasMatches() {
        return !matches.isEmpty();
    }

    /** The matches since the last call. */
    final List<Match> drain() {
        if (matches.isEmpty()) {
            return List.of();
        }
        List<Match> drained = new ArrayList<>(matches);
        matches.clear();
        afterLastFailure = 0;
        return drained;
    }

    /** {@code order} numbers the events, where another condition on the same slot may hold them too. */
    private record Trace(
            int slot, SlidingWindow events, @Nullable NumberWindow order) {}

    private record Arrival(long time, int slot, double number) {
        static final Comparator<Arrival> ORDER = Comparator.comparingLong(Arrival::time)
                .thenComparingInt(Arrival::slot)
                .thenComparingDouble(Arrival::number);
    }

    private MeasurementEvent event(int instance, Trace trace, int cell) {
        SlidingWindow window = trace.events();
        Object detail = window instanceof EventWindow events ? events.detail(cell) : null;
        return detail instanceof MeasurementEvent whole
                ? whole
                : new MeasurementEvent(
                        node(instance, trace.slot(), null), window.time(cell), window.value(cell), detail);
    }

    private void fire(int instance, @Nullable Object[] variables) {
        agenda.firing(() -> program.byName(variables));
        RuleContext context = agenda.context();
        try {
            then(instance, variables, context);
        } catch (Exception | StackOverflowError | AssertionError | LinkageError e) {
            agenda.failed(program.code().consequenceFailed(e));
        }
    }
}
