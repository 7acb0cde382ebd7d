package org.fovea.live.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.source.InputException;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The services that a component registers by hand, since whether it can offer them shows only as it starts. */
final class Registrations {
    private static final Logger LOG = LoggerFactory.getLogger(Registrations.class);

    private final BundleContext bundle;
    private final Deque<ServiceRegistration<?>> newestFirst = new ArrayDeque<>();

    Registrations(BundleContext bundle) {
        this.bundle = bundle;
    }

    <T> void add(Class<T> type, T service) {
        newestFirst.push(bundle.registerService(type, service, null));
    }

    /** Lets health say why a part is missing. */
    void addFailure(String part, InputException failure) {
        String message = failure.diagnostics().get(0).toString();
        LOG.error("the {} cannot be opened: {}", part, message);
        add(HealthCheck.class, () -> List.of(new HealthCheck.Finding(part, HealthCheck.Level.DOWN, message)));
    }

    void withdraw() {
        newestFirst.forEach(ServiceRegistration::unregister);
    }
}
