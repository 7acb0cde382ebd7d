package org.fovea.rules.internal.engine;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.Step;
import org.fovea.rules.internal.graph.Trigger;
import org.fovea.rules.internal.map.Service;
import org.fovea.rules.internal.rule.BusinessBlock;
import org.fovea.rules.internal.rule.CompiledRule;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.TypedEvent;
import org.jspecify.annotations.Nullable;

/** A rule service at work: its rule instances, and the correlation sessions that they share. */
final class RuleService {
    private final Service definition;
    private final int rank;
    private final Dispatcher dispatcher;
    private final RuleIndex index = new RuleIndex();
    private final Map<CorrelationSet, Sessions> sessions = new LinkedHashMap<>();

    /** The sense-and-respond rules, by id. */
    private final Map<String, RuleInstance> rules = new HashMap<>();

    RuleService(Service definition, int rank, Dispatcher dispatcher) {
        this.definition = definition;
        this.rank = rank;
        this.dispatcher = dispatcher;
        for (CorrelationSet set : definition.correlations()) {
            sessions.put(set, new Sessions(set, definition.graphs(), dispatcher.agenda, dispatcher::report));
        }
    }

    void addInfrastructure(Function<String, Tally> tallies) {
        for (DecisionGraph rule : definition.rules()) {
            String id = rule.heading().id();
            index.add(new RuleInstance(this, index.all().size(), id, rule, Map.of(), tallies.apply(id)));
        }
    }

    String name() {
        return definition.name();
    }

    String errors() {
        return definition.errors();
    }

    int rank() {
        return rank;
    }

    Collection<Sessions> sessions() {
        return sessions.values();
    }

    /** Gives the instance, if the rule has one here. It is the old one if the pattern and its inputs are the same. */
    @Nullable
    RuleInstance put(CompiledRule rule, Tally tally) {
        String id = rule.rule().id();
        BusinessBlock<DecisionGraph> pattern =
                definition.spaces().contains(rule.rule().space()) ? rule.pattern() : null;
        RuleInstance instance = rules.get(id);
        if (instance == null
                || pattern == null
                || instance.graph != pattern.definition()
                || !instance.inputs.equals(rule.inputs())) {
            remove(id);
            if (pattern == null) {
                return null;
            }
            instance = new RuleInstance(
                    this, RuleInstance.AFTER_INFRASTRUCTURE, id, pattern.definition(), rule.inputs(), tally);
            rules.put(id, instance);
            index.add(instance);
        }
        instance.rule = rule;
        return instance;
    }

    void remove(String id) {
        RuleInstance instance = rules.remove(id);
        if (instance == null) {
            return;
        }
        index.remove(instance);
        if (instance.only == null) {
            sessionsOf(instance).forget(instance);
        } else {
            dispatcher.agenda.remove(instance.only);
        }
    }

    void begin(long time) {
        index.all().forEach(instance -> begin(instance, time));
    }

    /** Starts the schedulers of a stateless graph, once. */
    void begin(RuleInstance instance, long time) {
        if (!instance.begun && instance.only != null && instance.graph.hasScheduler()) {
            step(instance.only, Trigger.start(time), 0);
        }
        instance.begun = true;
    }

    void receive(TypedEvent event, long time, int hops) {
        Map<CorrelationSet, Session> joined = new LinkedHashMap<>();
        sessions.forEach((set, ofSet) -> joined.compute(set, (same, none) -> ofSet.correlate(event, time)));
        Trigger trigger = Trigger.of(time, event);
        for (RuleInstance instance : index.triggeredBy(event)) {
            if (instance.runsAt(time)) {
                RuleState state = instance.only != null
                        ? instance.only
                        : joined.computeIfAbsent(
                                        instance.graph.correlation(),
                                        set -> sessionsOf(instance).alone(event, time))
                                .state(instance);
                step(state, trigger, hops);
            }
        }
        joined.forEach(
                (set, session) -> Objects.requireNonNull(sessions.get(set)).endAfter(event, session));
    }

    boolean watches(EntityDefinition entity) {
        return index.hasAny(entity.notificationType());
    }

    /** An internal entity's update goes to its owner alone. */
    void notify(Trigger.Notification update, @Nullable RuleInstance owner, long time, int hops) {
        Trigger trigger = Trigger.of(time, update);
        Map<Sessions, Collection<Session>> related = new HashMap<>();
        for (RuleInstance instance :
                owner != null ? List.of(owner) : index.triggeredBy(Objects.requireNonNull(trigger.event()))) {
            if (!instance.runsAt(time)) {
                continue;
            }
            if (instance.only != null) {
                step(instance.only, trigger, hops);
            } else {
                related.computeIfAbsent(sessionsOf(instance), ofSet -> ofSet.correlate(update, time))
                        .forEach(session -> step(session.state(instance), trigger, hops));
            }
        }
    }

    void ring(RuleState state) {
        if (state.instance.runsAt(state.due)) {
            step(state, Trigger.alarm(state.due), 0);
        } else {
            state.graph.skipDue(state.due);
            dispatcher.agenda.update(state);
        }
    }

    private void step(RuleState state, Trigger trigger, int hops) {
        Turn turn = new Turn(dispatcher, state, trigger, hops);
        List<Step.Signalled> signals = Step.run(state.graph, trigger, turn);
        if (state.session == null) {
            state.graph.reset();
            dispatcher.agenda.update(state);
        } else {
            sessionsOf(state.instance).keepIfWaiting(state);
        }
        turn.finish(signals);
    }

    private Sessions sessionsOf(RuleInstance instance) {
        return Objects.requireNonNull(sessions.get(instance.graph.correlation()));
    }

    Object save() {
        Map<String, Object> instances = new LinkedHashMap<>();
        index.all().forEach(instance -> instances.put(instance.identifier, instance.save()));
        Map<String, Object> sets = new LinkedHashMap<>();
        sessions.forEach((set, ofSet) -> sets.put(set.name(), ofSet.save()));
        return List.of(instances, sets);
    }

    void restore(List<?> data, Restoring restoring) {
        if (data.isEmpty()) {
            return;
        }
        Map<String, RuleInstance> unchanged = new HashMap<>();
        for (RuleInstance instance : index.all()) {
            if (instance.restore(Saved.list(Saved.map(data.get(0)).get(instance.identifier)), restoring)) {
                unchanged.put(instance.identifier, instance);
            }
            if (instance.only != null) {
                dispatcher.agenda.update(instance.only);
            }
        }
        sessions.forEach((set, ofSet) ->
                ofSet.restore(Saved.list(Saved.map(data.get(1)).get(set.name())), unchanged, restoring.saved()));
    }
}
