package org.fovea.rules.internal.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.entity.EntityTable;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.graph.ActionDefinition;
import org.fovea.rules.internal.graph.EventTemplate;
import org.fovea.rules.internal.graph.Step;
import org.fovea.rules.internal.graph.Surroundings;
import org.fovea.rules.internal.graph.Trigger;
import org.fovea.rules.internal.rule.CompiledRule;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.model.Rule;
import org.jspecify.annotations.Nullable;

/** One step of one rule instance, seen from outside its graph, and what follows from it. */
final class Turn implements Surroundings {
    private final Dispatcher dispatcher;
    private final RuleState state;
    private final RuleInstance instance;
    private final Trigger trigger;
    private final int hops;
    private final long number;
    private final List<Trigger.Notification> updates = new ArrayList<>();
    private int levels;
    private boolean acted;

    Turn(Dispatcher dispatcher, RuleState state, Trigger trigger, int hops) {
        this.dispatcher = dispatcher;
        this.state = state;
        this.instance = state.instance;
        this.trigger = trigger;
        this.hops = hops;
        number = ++dispatcher.steps;
    }

    /** Runs the bindings, and then tells those that watch the updated entities. */
    void finish(List<Step.Signalled> signals) {
        CompiledRule rule = instance.rule;
        for (Step.Signalled signal : signals) {
            if (rule != null
                    && rule.pattern() != null
                    && rule.pattern().signals().contains(signal.signal())) {
                respond(rule, signal);
            }
        }
        if (acted && rule == null) {
            instance.tally.fired(trigger.time());
        }
        for (Trigger.Notification update : updates) {
            dispatcher.notify(update, update.entity().isInternal() ? instance : null, trigger.time(), hops + 1);
        }
    }

    private void respond(CompiledRule rule, Step.Signalled signal) {
        Environment outputs = Environment.of(trigger.time(), null, signal.outputs());
        boolean responded = false;
        for (CompiledRule.Reaction reaction : rule.reactions()) {
            try {
                if (reaction.tests().stream().allMatch(test -> test.test(outputs))) {
                    dispatcher.lines.response(
                            rule, reaction.action().heading().id(), response(rule, reaction, outputs), signal, trigger);
                    responded = true;
                }
            } catch (Failure failure) {
                fail(reaction.action().heading().id(), failure);
            }
        }
        if (responded) {
            instance.tally.fired(trigger.time());
        }
    }

    private TypedEvent response(CompiledRule rule, CompiledRule.Reaction reaction, Environment outputs) {
        Map<String, @Nullable Object> inputs = new HashMap<>();
        inputs.put(ActionDefinition.RULE_NAME, rule.rule().name());
        Rule.Owner owner = rule.rule().owner();
        inputs.put(ActionDefinition.RULE_OWNER, owner == null ? null : owner.name());
        inputs.put(Step.RULE_IDENTIFIER, instance.identifier);
        reaction.arguments().forEach((name, argument) -> inputs.put(name, argument.evaluate(outputs)));
        EventTemplate template = reaction.action().definition().response();
        return new TypedEvent(
                template.type(),
                0,
                null,
                trigger.time(),
                template.values(Environment.of(trigger.time(), null, inputs)));
    }

    @Override
    public String ruleIdentifier() {
        return instance.identifier;
    }

    @Override
    public long stepNumber() {
        return number;
    }

    @Override
    public int countLevel() {
        return ++levels;
    }

    @Override
    public List<TypedEvent> situation(EventType type, long since) {
        if (state.session != null) {
            return state.session.situation(type, since);
        }
        TypedEvent event = newest(type, since);
        return event == null ? List.of() : List.of(event);
    }

    @Override
    public @Nullable TypedEvent newest(EventType type, long since) {
        if (state.session != null) {
            return state.session.newest(type, since);
        }
        TypedEvent event = trigger.event();
        return event != null && event.type().conformsTo(type) ? event : null;
    }

    @Override
    public EntityTable table(EntityDefinition entity, String path) {
        return entity.isInternal() ? instance.table(entity, path) : dispatcher.table(entity);
    }

    @Override
    public CorrelationSet.@Nullable Linked linked(EntityDefinition entity) {
        CorrelationSet set = instance.graph.correlation();
        return set == null || state.session == null ? null : set.linked(entity, state.session.keys);
    }

    @Override
    public void update(
            EntityDefinition entity,
            String path,
            List<?> key,
            String function,
            Map<String, @Nullable Object> arguments) {
        EntityTable table = table(entity, path);
        boolean changed = table.update(key, function, arguments, trigger.time());
        acted = true;
        if (changed && entity.hasHistory()) {
            dispatcher.lines.history(instance.id, table, key, function, arguments, trigger.time());
        }
        boolean watched = entity.isInternal()
                ? instance.graph.triggers().contains(entity.notificationType())
                : dispatcher.isWatched(entity);
        if (changed && watched) {
            Predicate<String> read = dispatcher.watchedProperties(entity)::contains;
            updates.add(new Trigger.Notification(
                    entity, path, key, table.has(key) ? table.query(key, read, trigger.time()) : null));
        }
    }

    @Override
    public void emit(EventType type, @Nullable Object[] values) {
        publish(new TypedEvent(type, dispatcher.nextSerial(), null, trigger.time(), values));
    }

    @Override
    public void forward(TypedEvent event) {
        publish(event.again(dispatcher.nextSerial()));
    }

    private void publish(TypedEvent event) {
        acted = true;
        dispatcher.send(instance.service.name(), new Dispatcher.Parcel(event, instance.id, trigger.event(), hops + 1));
    }

    @Override
    public Map<String, Long> silences() {
        return state.silences;
    }

    /** What no exception port takes is a problem of the run, and so is a failure in handling one. */
    @Override
    public void fail(String component, Failure failure) {
        instance.tally.failed(component + ": " + failure.problem());
        TypedEvent cause = trigger.event();
        EventType error = dispatcher.errorType();
        if (cause == null || !cause.type().conformsTo(error)) {
            Map<String, @Nullable Object> fields = new HashMap<>();
            fields.put("rule", instance.id);
            fields.put("component", component);
            fields.put("message", failure.problem());
            fields.put("cause", cause == null ? null : cause.id());
            @Nullable Object[] values = new Object[error.size()];
            error.givenAttributes().forEach(attribute -> values[attribute.index()] = fields.get(attribute.name()));
            if (dispatcher.isConnected(instance.service.errors())) {
                TypedEvent event = new TypedEvent(error, dispatcher.nextSerial(), null, trigger.time(), values);
                dispatcher.send(instance.service.errors(), new Dispatcher.Parcel(event, instance.id, cause, hops + 1));
                return;
            }
        }
        dispatcher.report(new Failure("rule " + instance.id + ": " + failure.problem(), failure.position()));
    }
}
