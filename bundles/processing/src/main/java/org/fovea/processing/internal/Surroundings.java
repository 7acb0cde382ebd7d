package org.fovea.processing.internal;

import java.util.List;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;

/** What all scenarios of one schedule share. */
record Surroundings(
        IndicationManager indications,
        FocusedProcessingManager focus,
        AreaRegistrationManager areas,
        Timeline timeline,
        Mutes mutes,
        ProcessingSettings settings,
        Activity activity,
        List<Output> outbox) {
    ResultReceiver out() {
        return outbox::add;
    }
}
