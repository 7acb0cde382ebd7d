package org.fovea.rules.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.rules.internal.type.Saved;
import org.jspecify.annotations.Nullable;

/** The state of one graph for one correlation session, with that of its sub-patterns. */
public final class GraphState {
    public static final long NEVER = Long.MAX_VALUE;

    final DecisionGraph graph;
    final BitSet ports = new BitSet();

    /** Ports of sub-patterns whose signal has reset its graph, and which stay active all the same. */
    final BitSet held = new BitSet();

    final Map<String, Variable> variables = new TreeMap<>();

    /** By component. */
    final @Nullable Alarm[] alarms;

    final @Nullable GraphState[] children;
    Map<String, @Nullable Object> inputs;

    record Alarm(long start, long due) {}

    record Variable(@Nullable Object value, long step) {}

    public GraphState(DecisionGraph graph, Map<String, @Nullable Object> inputs) {
        this.graph = graph;
        this.inputs = inputs;
        alarms = new Alarm[graph.components().size()];
        children = new GraphState[alarms.length];
    }

    /** Forgets all but its schedulers, which keep their beat. */
    public void reset() {
        ports.clear();
        held.clear();
        variables.clear();
        for (int i = 0; i < alarms.length; i++) {
            Component component = graph.components().get(i);
            alarms[i] = component instanceof Scheduler ? alarms[i] : null;
            GraphState child = children[i];
            if (child != null && component.input.isEmpty() && child.graph.hasScheduler()) {
                child.reset();
            } else {
                children[i] = null;
            }
        }
    }

    public long nextDue() {
        return earliest(true);
    }

    public boolean hasRunningTimer() {
        return earliest(false) != NEVER;
    }

    private long earliest(boolean withSchedulers) {
        long due = NEVER;
        for (int i = 0; i < alarms.length; i++) {
            Alarm alarm = alarms[i];
            GraphState child = children[i];
            if (alarm != null && (withSchedulers || graph.components().get(i) instanceof Timer)) {
                due = Math.min(due, alarm.due());
            }
            due = child == null ? due : Math.min(due, child.earliest(withSchedulers));
        }
        return due;
    }

    /** For a paused rule: timers that are due end without a result, and schedulers miss a beat. */
    public void skipDue(long time) {
        for (int i = 0; i < alarms.length; i++) {
            Alarm alarm = alarms[i];
            GraphState child = children[i];
            if (alarm != null && alarm.due() <= time) {
                alarms[i] = graph.components().get(i) instanceof Scheduler ? Scheduler.next(alarm) : null;
            }
            if (child != null) {
                child.skipDue(time);
            }
        }
    }

    /** A port is active if it was in either; the earlier start and the later write win. */
    public void absorb(GraphState other) {
        ports.or(other.ports);
        held.or(other.held);
        other.variables.forEach((name, variable) ->
                variables.merge(name, variable, (mine, theirs) -> theirs.step() > mine.step() ? theirs : mine));
        for (int i = 0; i < alarms.length; i++) {
            Alarm mine = alarms[i];
            Alarm theirs = other.alarms[i];
            alarms[i] = mine == null || (theirs != null && theirs.start() < mine.start()) ? theirs : mine;
            GraphState child = children[i];
            GraphState otherChild = other.children[i];
            if (child == null) {
                children[i] = otherChild;
            } else if (otherChild != null) {
                child.absorb(otherChild);
            }
        }
    }

    public Object save() {
        Map<String, Object> written = new LinkedHashMap<>();
        variables.forEach(
                (name, variable) -> written.put(name, Arrays.asList(Saved.write(variable.value()), variable.step())));
        List<Object> running = new ArrayList<>();
        List<Object> nested = new ArrayList<>();
        for (int i = 0; i < alarms.length; i++) {
            Alarm alarm = alarms[i];
            GraphState child = children[i];
            if (alarm != null) {
                running.add(List.of((long) i, alarm.start(), alarm.due()));
            }
            if (child != null) {
                nested.add(Arrays.asList(i, Saved.write(child.inputs), child.save()));
            }
        }
        return List.of(ports.stream().boxed().toList(), held.stream().boxed().toList(), written, running, nested);
    }

    /** Takes what a state of the same graph saved. */
    public void restore(List<?> data, Saved saved) {
        Saved.list(data.get(0)).forEach(port -> ports.set((int) Saved.number(port)));
        Saved.list(data.get(1)).forEach(port -> held.set((int) Saved.number(port)));
        Saved.map(data.get(2)).forEach((name, written) -> {
            List<?> parts = Saved.list(written);
            variables.put(Saved.text(name), new Variable(saved.read(parts.get(0)), Saved.number(parts.get(1))));
        });
        for (Object running : Saved.list(data.get(3))) {
            List<?> parts = Saved.list(running);
            alarms[(int) Saved.number(parts.get(0))] =
                    new Alarm(Saved.number(parts.get(1)), Saved.number(parts.get(2)));
        }
        for (Object nested : Saved.list(data.get(4))) {
            List<?> parts = Saved.list(nested);
            int index = (int) Saved.number(parts.get(0));
            GraphState child =
                    new GraphState(((SubPattern) graph.components().get(index)).pattern(), saved.readMap(parts.get(1)));
            child.restore(Saved.list(parts.get(2)), saved);
            children[index] = child;
        }
    }
}
