package org.fovea.topology.internal;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.RuleTemplate;
import org.fovea.api.topology.TopologyHost;
import org.jspecify.annotations.Nullable;

/** Gives rules their turns one at a time, and counts their firings against the budget. */
final class Firings implements Agenda {
    private final List<RuleInstance> rules;
    private final TopologyHost host;
    private final TurnContext context;
    private final BitSet stopped = new BitSet();
    private int rank = -1;
    private long time;
    private int count;

    Firings(
            List<RuleInstance> instances,
            long[] starts,
            TopologyHost host,
            BiConsumer<StreamRef.Interim, MeasurementEvent> interimStreams) {
        this.rules = withoutUnneededBindings(instances);
        this.host = host;
        this.context = new TurnContext(() -> rules.get(rank), () -> time, () -> starts[rank], host, interimStreams);
    }

    /**
     * Phase 1 is not traced, so all that is asked of a rule that writes no stream is its statement. One instance then
     * stands for the others, whose bindings would take twice the memory of their windows.
     */
    private static List<RuleInstance> withoutUnneededBindings(List<RuleInstance> rules) {
        Map<RuleTemplate, RuleInstance> standIns = new HashMap<>();
        return rules.stream()
                .map(rule -> rule.template().phase() == 1 && rule.output() == null
                        ? standIns.computeIfAbsent(rule.template(), statement -> rule)
                        : rule)
                .toList();
    }

    boolean isStopped(int ruleRank) {
        return stopped.get(ruleRank);
    }

    void stop(int ruleRank) {
        stopped.set(ruleRank);
    }

    void turn(int ruleRank, long instant, Runnable work) {
        if (stopped.get(ruleRank)) {
            return;
        }
        if (ruleRank != rank || instant != time) {
            rank = ruleRank;
            time = instant;
            count = 0;
            host.turn(ruleRank);
        }
        try {
            work.run();
        } catch (Runaway e) {
            stopped.set(rank);
            failed(new TemplateException(
                    rules.get(rank).template().position(),
                    "this rule was stopped after " + host.firingBudget() + " firings at one instant"));
        }
    }

    @Override
    public RuleContext context() {
        return context;
    }

    @Override
    public void firing(Supplier<Map<String, @Nullable Object>> variables) {
        if (++count > host.firingBudget()) {
            throw new Runaway();
        }
        host.firing(rules.get(rank), time, variables);
    }

    @Override
    public void failed(TemplateException error) {
        host.failed(time, TemplateException.at(rules.get(rank).template().position(), error));
    }

    private static final class Runaway extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
