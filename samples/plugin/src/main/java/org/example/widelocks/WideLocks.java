package org.example.widelocks;

import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.RegistryState;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** An area registration with another policy. Its ranking puts it ahead of Fovea's own, which has 0. */
@Component(property = {"service.ranking:Integer=100", "service.description=wide-locks"})
public final class WideLocks implements AreaRegistrationManager {
    private final AreaRegistrationManager bookkeeper;

    /** Leaves the bookkeeping to any manager but itself. */
    @Activate
    public WideLocks(@Reference(target = "(!(service.description=wide-locks))") AreaRegistrationManager bookkeeper) {
        this.bookkeeper = bookkeeper;
    }

    @Override
    public AreaRegistry open() {
        return new WideRegistry(bookkeeper.open());
    }

    @Override
    public AreaRegistry resume(RegistryState state) {
        return new WideRegistry(bookkeeper.resume(state));
    }
}
