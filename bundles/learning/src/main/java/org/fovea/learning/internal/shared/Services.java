package org.fovea.learning.internal.shared;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.live.UnavailableException;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** Looks services up when they are needed, so that what is not used is not started. */
public final class Services {
    private Services() {}

    /** Highest ranking first. */
    public static <T> List<ServiceReference<T>> references(BundleContext bundle, Class<T> type) {
        try {
            return bundle.getServiceReferences(type, null).stream()
                    .sorted(Collections.reverseOrder())
                    .toList();
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException("there is no filter", e);
        }
    }

    public static <T> List<T> all(BundleContext bundle, Class<T> type) {
        return references(bundle, type).stream()
                .flatMap(reference -> Stream.ofNullable(bundle.getService(reference)))
                .toList();
    }

    public static <T> Supplier<T> one(BundleContext bundle, Class<T> type) {
        return () -> Optional.ofNullable(bundle.getServiceReference(type))
                .map(bundle::getService)
                .orElseThrow(() -> new UnavailableException(
                        UnavailableException.Cause.AWAY, "the service " + type.getSimpleName() + " is not there"));
    }
}
