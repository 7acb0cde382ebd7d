package org.fovea.learning.internal.serve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.source.Document;
import org.fovea.learning.internal.model.Entry;
import org.fovea.learning.internal.model.ModelReader;
import org.fovea.learning.internal.model.Versions;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceFactory;
import org.osgi.framework.ServiceRegistration;

/** Registers each deployed version as a service, ranked by its number. One is read when it is first asked for. */
final class ModelServices {
    private final BundleContext bundle;
    private final ModelReader reader;
    private final Map<Document, ServiceRegistration<Model>> registered = new HashMap<>();
    private boolean closed;

    ModelServices(BundleContext bundle, ModelReader reader) {
        this.bundle = bundle;
        this.reader = reader;
    }

    synchronized void show(Supplier<List<ModelChange>> changes) {
        List<Document> files = closed
                ? List.of()
                : new Versions(changes.get())
                        .all().stream()
                                .filter(version -> !Registry.isStandIn(version))
                                .map(Versions::fileOf)
                                .toList();
        files.forEach(file -> registered.computeIfAbsent(file, this::register));
        for (Document file : List.copyOf(registered.keySet())) {
            if (!files.contains(file)) {
                Objects.requireNonNull(registered.remove(file)).unregister();
            }
        }
    }

    synchronized void close() {
        closed = true;
        show(List::of);
    }

    private ServiceRegistration<Model> register(Document file) {
        Entry entry = Entry.of(file);
        return bundle.registerService(
                Model.class,
                new ServiceFactory<Model>() {
                    @Override
                    public Model getService(Bundle user, ServiceRegistration<Model> registration) {
                        return reader.read(file);
                    }

                    @Override
                    public void ungetService(Bundle user, ServiceRegistration<Model> registration, Model model) {
                        // A model holds nothing but memory.
                    }
                },
                FrameworkUtil.asDictionary(Map.<String, Object>of(
                        "name",
                        entry.name(),
                        "version",
                        entry.version(),
                        "kind",
                        entry.kind(),
                        "features",
                        entry.features(),
                        Constants.SERVICE_RANKING,
                        entry.version())));
    }
}
