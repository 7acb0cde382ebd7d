package org.fovea.drools.internal.session;

import java.util.List;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.Facts;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.processing.EncodedValue;

/** The instances of one rule. Events wait for the call of {@link #fire}, since only that may reach the agenda. */
final class DroolsGroup implements RuleGroup {
    private final DroolsRule rule;
    private final List<Instance> instances;

    DroolsGroup(DroolsRule rule, List<RuleBinding> bindings, long start, Agenda agenda) {
        this.rule = rule;
        this.instances = bindings.stream()
                .map(binding -> new Instance(rule, binding, start, agenda))
                .toList();
    }

    @Override
    public void insert(int instance, int slot, MeasurementEvent event) {
        instances.get(instance).add(slot, event);
    }

    @Override
    public long fire(int instance, long time) {
        return ContextLoader.with(rule.loader(), () -> instances.get(instance).fire(time));
    }

    @Override
    public List<HeldEvent> held(int instance, long position) {
        return instances.get(instance).held(position);
    }

    @Override
    public long resume(int instance, List<HeldEvent> held, long position) {
        return ContextLoader.with(
                rule.loader(),
                () -> instances
                        .get(instance)
                        .resume(held.stream().map(this::withFact).toList(), position));
    }

    private HeldEvent withFact(HeldEvent held) {
        MeasurementEvent event = held.event();
        return event.payload() instanceof EncodedValue fact
                ? new HeldEvent(
                        held.slot(),
                        new MeasurementEvent(
                                event.getNode(),
                                event.getTimestamp(),
                                event.getValue(),
                                Facts.decode(fact, rule.loader())))
                : held;
    }

    /** How many facts an instance's session holds. */
    long facts(int instance) {
        return instances.get(instance).facts();
    }

    @Override
    public void close() {
        ContextLoader.with(rule.loader(), () -> {
            instances.forEach(Instance::close);
            return instances;
        });
    }
}
