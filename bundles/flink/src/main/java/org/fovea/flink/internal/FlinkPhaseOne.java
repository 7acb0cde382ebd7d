package org.fovea.flink.internal;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.partition.Partitioning;
import org.fovea.api.partition.SplitPhaseOne;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;
import org.fovea.flink.internal.protocol.JobPlan;
import org.fovea.flink.internal.protocol.Order;
import org.fovea.flink.internal.protocol.Request;
import org.fovea.flink.internal.protocol.Subject;
import org.fovea.wire.ModelFormat;
import org.fovea.wire.PhaseOneFormat;
import org.fovea.wire.TemplateRecipe;
import org.fovea.wire.Wire;
import org.jspecify.annotations.Nullable;

/**
 * Phase 1 of one template, with one round trip for each advance. The job is submitted at the first, by when the
 * version that this one replaces has given up its slots.
 */
final class FlinkPhaseOne implements IndicationProcessing {
    private final ScenarioTemplate template;
    private final Partitioning partitioning;
    private final Budgets budgets;
    private final Conversation job;
    private @Nullable Unsent unsent;
    private List<ModelChange> models;
    private long steps;

    /** What the job is yet to start from. */
    private record Unsent(SplitPhaseOne rules, TopologyState state) {}

    FlinkPhaseOne(
            ScenarioTemplate template, SplitPhaseOne rules, TopologyState state, Budgets budgets, Conversation job) {
        this.template = template;
        this.partitioning = rules.partitioning();
        this.budgets = budgets;
        this.job = job;
        this.unsent = new Unsent(rules, state);
        this.models = template.functions().models().changes();
    }

    @Override
    public Raised advance(EventBatch batch, long watermark, Workers workers) {
        List<TopologyState> starts = unsent == null ? null : submit(unsent.state());
        List<ModelChange> changed = changedModels();
        List<EventBatch> events = partitioning.split(batch);
        long step = steps++;
        List<byte[]> orders = workers.map(partitioning.count(), partition -> {
            TopologyState start = starts == null ? null : starts.get(partition);
            Order.Advance advance = new Order.Advance(start, changed, events.get(partition), watermark);
            return new Order(step, partition, Subject.RAISED, advance).toBytes();
        });
        return PartRaised.merge(job.take(new Request.Step(step, watermark, orders)).stream()
                .map(answer -> PhaseOneFormat.raised(Wire.open(answer)))
                .toList());
    }

    private List<TopologyState> submit(TopologyState state) {
        job.submit(new JobPlan(
                template.name(),
                partitioning.count(),
                TemplateRecipe.of(template),
                template.knowledge().sources(),
                models,
                budgets));
        unsent = null;
        return partitioning.split(state);
    }

    @SuppressWarnings("ReferenceEquality") // The list stays the same instance for as long as nothing changes.
    private @Nullable List<ModelChange> changedModels() {
        List<ModelChange> before = models;
        models = template.functions().models().changes();
        return models == before ? null : models;
    }

    @Override
    public TopologyState snapshot() {
        return partitioning.join(
                unsent != null
                        ? statesBeforeTheJob(unsent)
                        : job.states().stream()
                                .map(answer -> ModelFormat.topology(Wire.open(answer)))
                                .toList());
    }

    /** Not the state as given, which may be from other knowledge. */
    private List<TopologyState> statesBeforeTheJob(Unsent start) {
        List<TopologyState> states = new ArrayList<>();
        for (TopologyState state : partitioning.split(start.state())) {
            try (SplitPhaseOne.Part part = start.rules().open(states.size(), state, budgets)) {
                states.add(part.snapshot());
            }
        }
        return states;
    }

    @Override
    public void close() {
        job.close();
    }
}
