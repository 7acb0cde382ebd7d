package org.fovea.topology.internal;

import java.util.BitSet;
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
            List<RuleInstance> rules,
            long start,
            TopologyHost host,
            BiConsumer<StreamRef.Interim, MeasurementEvent> interimStreams) {
        this.rules = rules;
        this.host = host;
        this.time = start;
        this.context = new TurnContext(() -> rules.get(rank), () -> time, start, host, interimStreams);
    }

    void turn(int ruleRank, long instant, Runnable work) {
        if (stopped.get(ruleRank)) {
            return;
        }
        if (ruleRank != rank || instant != time) {
            rank = ruleRank;
            time = instant;
            count = 0;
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
