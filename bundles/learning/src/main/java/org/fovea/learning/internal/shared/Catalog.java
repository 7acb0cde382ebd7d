package org.fovea.learning.internal.shared;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.fovea.api.learning.Named;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** The built-in members of a whiteboard and those that bundles add, by name. A built-in one cannot be replaced. */
public final class Catalog<T extends Named> {
    private final Supplier<Map<String, Supplier<@Nullable T>>> offers;

    private Catalog(Supplier<Map<String, Supplier<@Nullable T>>> offers) {
        this.offers = offers;
    }

    public static <T extends Named> Catalog<T> of(Iterable<? extends T> members) {
        Map<String, Supplier<@Nullable T>> byName = new TreeMap<>();
        members.forEach(member -> byName.putIfAbsent(member.name(), () -> member));
        return new Catalog<>(() -> byName);
    }

    /** The services there are whenever it is asked. One is made only when it is found. */
    public static <T extends Named> Catalog<T> ofServices(BundleContext bundle, Class<T> type) {
        return new Catalog<>(() -> {
            Map<String, Supplier<@Nullable T>> byName = new TreeMap<>();
            for (ServiceReference<T> service : Services.references(bundle, type)) {
                if (service.getProperty(Named.PROPERTY) instanceof String name) {
                    byName.putIfAbsent(name, () -> bundle.getService(service));
                } else {
                    Optional.ofNullable(bundle.getService(service))
                            .ifPresent(member -> byName.putIfAbsent(member.name(), () -> member));
                }
            }
            return byName;
        });
    }

    public Catalog<T> then(Catalog<T> others) {
        return new Catalog<>(() -> {
            Map<String, Supplier<@Nullable T>> all = new TreeMap<>(others.offers.get());
            all.putAll(offers.get());
            return all;
        });
    }

    public Optional<T> find(String name) {
        return Optional.ofNullable(offers.get().get(name)).map(Supplier::get);
    }

    /** Sorted. */
    public Set<String> names() {
        return offers.get().keySet();
    }

    /** The code is one by which a server knows that a bundle is missing. */
    public T require(String name, String what, SourcePosition position) {
        return find(name).orElseThrow(() -> {
            String near = name.length() > 100 ? null : Spelling.didYouMean(name, names());
            return new InputException(
                    Diagnostic.error(position, "unknown-function", "there is no " + what + " \"" + name + "\"")
                            .suggest(near != null ? near : "there are: " + String.join(", ", names())));
        });
    }
}
