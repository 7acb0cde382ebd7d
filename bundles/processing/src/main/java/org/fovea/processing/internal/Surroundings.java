package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.FocusObserver;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;

/** What all scenarios of one schedule share. */
record Surroundings(
        EventStreamManager streams,
        IndicationManager indications,
        FocusedProcessingManager focus,
        AreaRegistrationManager areas,
        Timeline timeline,
        Mutes mutes,
        ProcessingSettings settings,
        Activity activity,
        List<FocusObserver> observers,
        List<Output> outbox) {
    /** The same managers and settings, for a schedule that goes on from a state with an empty history. */
    Surroundings resumed(ProcessingState state, StreamCatalog catalog) {
        return new Surroundings(
                streams,
                indications,
                focus,
                areas,
                new Timeline(streams.newHistory(catalog), settings.history(), state),
                new Mutes(state.mutes()),
                settings,
                activity,
                observers,
                new ArrayList<>());
    }

    ResultReceiver out() {
        return outbox::add;
    }
}
