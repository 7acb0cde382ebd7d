package org.fovea.kernel.internal.run;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.BatchRuleGroup;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.MeasurementEvent;
import org.jspecify.annotations.Nullable;

/** The instances of one rule. They are set up at their first use, which shows how many threads will share them. */
final class KernelGroup implements BatchRuleGroup {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private @Nullable IntFunction<Segments> cut;
    private @Nullable Segments segments;

    KernelGroup(Program program, List<RuleBinding> instances, long start, Agenda agenda) {
        cut = threads -> new Segments(program, instances, start, agenda, threads);
    }

    @Override
    public void insert(int instance, int slot, MeasurementEvent event) {
        Matcher segment = segments(1).of(instance);
        segment.schedule.insert(instance - segment.first, slot, event);
    }

    @Override
    public long fire(int instance, long time) {
        Matcher segment = segments(1).of(instance);
        long due = segment.schedule.step(instance - segment.first, time);
        for (Match match : segment.drain()) {
            match.consequence().run();
        }
        return due;
    }

    @Override
    public List<Match> scan(EventBatch batch, long until, Workers workers) {
        Segments all = segments(workers.count());
        return batch.size() == 1 ? all.scanOne(batch, until) : all.scan(batch, until, workers);
    }

    @Override
    public List<HeldEvent> held(int instance, long position) {
        if (segments == null) {
            return List.of();
        }
        Matcher segment = segments.of(instance);
        return segment.held(instance - segment.first, position);
    }

    @Override
    public long resume(int instance, List<HeldEvent> held, long position) {
        Matcher segment = segments(CORES).of(instance);
        return segment.schedule.resume(instance - segment.first, held, position);
    }

    @Override
    public void close() {
        // Nothing but memory is held.
    }

    private Segments segments(int threads) {
        if (segments == null) {
            segments = Objects.requireNonNull(cut).apply(threads);
            // The bindings take more memory than the windows.
            cut = null;
        }
        return segments;
    }
}
