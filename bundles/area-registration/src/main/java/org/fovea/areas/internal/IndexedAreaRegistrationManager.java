package org.fovea.areas.internal;

import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.RegistryState;
import org.osgi.service.component.annotations.Component;

/** Opens registries that find registrations through their nodes. */
@Component
public final class IndexedAreaRegistrationManager implements AreaRegistrationManager {
    @Override
    public AreaRegistry open() {
        return resume(RegistryState.EMPTY);
    }

    @Override
    public AreaRegistry resume(RegistryState state) {
        return new IndexedAreaRegistry(state);
    }
}
