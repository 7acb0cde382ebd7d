package org.fovea.processing.internal;

import java.util.List;
import java.util.function.Supplier;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.results.Output;
import org.fovea.api.source.InputException;
import org.fovea.api.source.TemplateException;
import org.fovea.api.topology.TopologyState;
import org.jspecify.annotations.Nullable;

/** The version of a template that is watching: its phase 1, and its classifier. */
final class Watch implements AutoCloseable {
    private final Version version;
    private final IndicationClassifier classifier;
    private final Surroundings around;
    private @Nullable IndicationProcessing phaseOne;

    Watch(Version version, IndicationClassifier classifier, Surroundings around) {
        this.version = version;
        this.classifier = classifier;
        this.around = around;
    }

    Version version() {
        return version;
    }

    IndicationClassifier classifier() {
        return classifier;
    }

    void startAt(long time) {
        phaseOne = phaseZero(() -> around.indications()
                .start(version.template(), time, around.settings().budgets()));
    }

    void resume(TopologyState state) {
        phaseOne = phaseZero(() -> around.indications()
                .resume(version.template(), state, around.settings().budgets()));
    }

    /** Finds the mistakes of phase 0 now, although the clock cannot start until the first event is known. */
    void awaitFirstEvent() {
        startAt(0);
        close();
    }

    IndicationProcessing.Raised advance(EventBatch batch, long watermark, Workers workers) {
        if (phaseOne == null && batch.size() > 0) {
            startAt(batch.time(0));
        }
        return phaseOne == null
                ? new IndicationProcessing.Raised(List.of(), List.of())
                : phaseOne.advance(batch, watermark, workers);
    }

    @Nullable
    TopologyState snapshot() {
        return phaseOne == null ? null : phaseOne.snapshot();
    }

    private IndicationProcessing phaseZero(Supplier<IndicationProcessing> build) {
        around.activity().begin(version.template().name());
        try {
            return build.get();
        } catch (TemplateException e) {
            throw new InputException(
                    Output.Problem.of(version.template(), 0, 0, e).position(),
                    e.lacksKnowledge() ? ProcessingManager.MISSING_KNOWLEDGE : ProcessingManager.PHASE_0,
                    e.problem());
        }
    }

    @Override
    public void close() {
        if (phaseOne != null) {
            phaseOne.close();
            phaseOne = null;
        }
    }
}
