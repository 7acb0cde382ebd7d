package org.fovea.shell.internal.support;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.live.UnavailableException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** Services, held for one command or completion. So the commands stay while the parts behind them are swapped. */
final class Services implements AutoCloseable {
    private final BundleContext context;
    private final List<ServiceReference<?>> held = new ArrayList<>();

    Services(BundleContext context) {
        this.context = context;
    }

    <T> T one(Class<T> type) {
        T service = hold(context.getServiceReference(type));
        if (service == null) {
            throw new UnavailableException(
                    UnavailableException.Cause.AWAY,
                    "the service " + type.getSimpleName() + " is not there (fovea:health and scr:list may say why)");
        }
        return service;
    }

    <T> List<T> all(Class<T> type) {
        try {
            return context.getServiceReferences(type, null).stream()
                    .flatMap(reference -> Stream.ofNullable(hold(reference)))
                    .toList();
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException("there is no filter", e);
        }
    }

    private <T> @Nullable T hold(@Nullable ServiceReference<T> reference) {
        if (reference == null) {
            return null;
        }
        held.add(reference);
        return context.getService(reference);
    }

    @Override
    public void close() {
        held.forEach(context::ungetService);
    }
}
