package org.fovea.rules.internal.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.fovea.api.events.Event;
import org.fovea.api.program.Input;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Interruption;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.graph.GraphState;
import org.fovea.rules.internal.map.SenseSocket;
import org.fovea.rules.internal.map.Service;
import org.fovea.rules.internal.map.Wiring;
import org.fovea.rules.internal.rule.CompiledRule;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.model.Firings;
import org.fovea.rules.model.Inconsistency;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RunningApplication;
import org.jspecify.annotations.Nullable;

/**
 * Runs one application. A timer rings a millisecond after its deadline, but bears the deadline as its time: so an event
 * at the deadline comes first.
 */
public final class Engine implements RunningApplication {
    private static final long FORMAT = 1;

    private final Plan plan;
    private final ProgramHost host;
    private final Dispatcher dispatcher;
    private final List<Sessions> sessions = new ArrayList<>();
    private final IdentityHashMap<Input, SenseSocket.Receiver> receivers = new IdentityHashMap<>();
    private final Map<String, Tally> tallies = new TreeMap<>();
    private final Map<String, Tally> infrastructureTallies = new TreeMap<>();
    private boolean started;

    public Engine(Plan plan, ProgramHost host, List<Rule> rules, @Nullable Object state) {
        this.plan = plan;
        this.host = host;
        dispatcher = new Dispatcher(plan, host);
        for (Service definition : plan.wiring().services()) {
            RuleService service = new RuleService(definition, dispatcher.services.size(), dispatcher);
            service.addInfrastructure(id -> infrastructureTallies.computeIfAbsent(id, first -> new Tally()));
            dispatcher.services.put(definition.name(), service);
            sessions.addAll(service.sessions());
        }
        rules.forEach(this::put);
        if (state != null) {
            restore(Saved.map(state));
        }
    }

    @Override
    public void start() {
        started = true;
        dispatcher.services.values().forEach(service -> service.begin(host.now()));
        dispatcher.settle(host.now());
    }

    @Override
    public List<Inconsistency> put(Rule rule) {
        CompiledRule compiled = CompiledRule.of(rule, plan.spaces());
        Tally tally = tallies.computeIfAbsent(rule.id(), first -> new Tally());
        for (RuleService service : dispatcher.services.values()) {
            RuleInstance instance = service.put(compiled, tally);
            if (instance != null && started) {
                service.begin(instance, host.now());
                dispatcher.settle(host.now());
            }
        }
        return compiled.inconsistencies();
    }

    @Override
    public void remove(String id) {
        tallies.remove(id);
        dispatcher.services.values().forEach(service -> service.remove(id));
    }

    @Override
    public void receive(Input input, Event event) {
        SenseSocket.Receiver receiver = receivers.get(input);
        if (receiver == null) {
            receiver = plan.input().receiver(input);
            receivers.put(input, receiver);
            plan.input().warnOfMisspellings(input, event, host::warning);
        }
        for (TypedEvent typed : receiver.typed(event, dispatcher::nextSerial, dispatcher::report)) {
            dispatcher.send(Wiring.INPUT, new Dispatcher.Parcel(typed, null, null, 0));
        }
        dispatcher.settle(host.now());
    }

    @Override
    public long nextWake() {
        long due = dispatcher.agenda.nextDue();
        for (Sessions ofSet : sessions) {
            due = Math.min(due, ofSet.nextExpiry());
        }
        return due == GraphState.NEVER ? NEVER : due + 1;
    }

    @Override
    public void wake() {
        for (long next = nextWake(); next <= host.now(); next = nextWake()) {
            Interruption.check();
            long due = next - 1;
            if (dispatcher.agenda.nextDue() == due) {
                RuleState state = dispatcher.agenda.first();
                state.instance.service.ring(state);
                dispatcher.settle(due);
            } else {
                sessions.stream().filter(ofSet -> ofSet.nextExpiry() == due).forEach(Sessions::expire);
            }
        }
    }

    @Override
    public Map<String, Firings> firings() {
        return each(tallies, Tally::shown);
    }

    @Override
    public Map<String, Firings> infrastructureFirings() {
        return each(infrastructureTallies, Tally::shown);
    }

    private static <T, R> Map<String, R> each(Map<String, T> parts, Function<T, R> change) {
        Map<String, R> changed = new LinkedHashMap<>();
        parts.forEach((name, part) -> changed.put(name, change.apply(part)));
        return changed;
    }

    @Override
    public Object save() {
        Map<String, Object> tables = new LinkedHashMap<>();
        dispatcher.tables.forEach((entity, table) -> tables.put(entity.name(), table.save()));
        Map<String, Object> state = new LinkedHashMap<>();
        state.put("format", FORMAT);
        state.put("version", plan.version());
        state.put("clock", started ? host.now() : NEVER);
        state.put("counters", List.of(dispatcher.serial, dispatcher.steps, dispatcher.lines.count));
        state.put("rules", each(tallies, Tally::save));
        state.put("infrastructure", each(infrastructureTallies, Tally::save));
        state.put("entities", tables);
        state.put("services", each(dispatcher.services, RuleService::save));
        return state;
    }

    private void restore(Map<?, ?> state) {
        if (!Long.valueOf(FORMAT).equals(state.get("format"))) {
            throw new InputException(plan.position(), "unknown-format", "another release of Fovea saved this state");
        }
        Map<String, EventType> types = new HashMap<>(plan.types().all());
        plan.entities().values().stream()
                .flatMap(EntityDefinition::ownTypes)
                .forEach(type -> types.put(type.name(), type));
        Restoring restoring =
                new Restoring(new Saved(types), plan.entities(), plan.version().equals(state.get("version")));
        List<?> counters = Saved.list(state.get("counters"));
        dispatcher.serial = Saved.number(counters.get(0));
        dispatcher.steps = Saved.number(counters.get(1));
        dispatcher.lines.count = Saved.number(counters.get(2));
        tallies.forEach((id, tally) -> tally.restore(part(state, "rules", id)));
        infrastructureTallies.forEach((id, tally) -> tally.restore(part(state, "infrastructure", id)));
        dispatcher.tables.forEach((entity, table) ->
                table.restore(part(state, "entities", entity.name()), restoring.saved(), restoring.sameVersion()));
        dispatcher.services.forEach((name, service) -> service.restore(part(state, "services", name), restoring));
        long clock = Saved.number(state.get("clock"));
        started = clock != NEVER;
        // Where only the blocks have changed, the clock runs already and no start follows.
        if (started && restoring.sameVersion() && host.now() >= clock) {
            dispatcher.services.values().forEach(service -> service.begin(host.now()));
        }
    }

    private static List<?> part(Map<?, ?> state, String section, String name) {
        return Saved.list(Saved.map(state.get(section)).get(name));
    }
}
