package org.fovea.areatimeline.internal;

import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.RegistryState;

/** Opens registries that find registrations through their time frames. */
public final class TimelineAreaRegistrationManager implements AreaRegistrationManager {
    @Override
    public AreaRegistry open() {
        return resume(RegistryState.EMPTY);
    }

    @Override
    public AreaRegistry resume(RegistryState state) {
        return new TimelineRegistry(state);
    }
}
