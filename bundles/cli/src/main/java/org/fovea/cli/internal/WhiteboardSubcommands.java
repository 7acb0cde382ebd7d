package org.fovea.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceObjects;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/** The subcommands in the service registry, and those that would be there if their services were. */
final class WhiteboardSubcommands implements Subcommands {
    private static final String PROPERTY = "fovea.command";

    private final BundleContext context;
    private final ServiceComponentRuntime components;
    private final Map<String, ServiceReference<?>> registered = new TreeMap<>();
    private final Map<String, ComponentDescriptionDTO> declared = new TreeMap<>();
    private final List<Runnable> releases = new ArrayList<>();

    WhiteboardSubcommands(BundleContext context, ServiceComponentRuntime components) {
        this.context = context;
        this.components = components;
        try {
            for (ServiceReference<?> reference : context.getServiceReferences(Callable.class, "(" + PROPERTY + "=*)")) {
                registered.merge(
                        reference.getProperty(PROPERTY).toString(), reference, (a, b) -> a.compareTo(b) > 0 ? a : b);
            }
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
        for (ComponentDescriptionDTO component : components.getComponentDescriptionDTOs()) {
            if (component.properties.get(PROPERTY) instanceof String name) {
                declared.put(name, component);
            }
        }
    }

    @Override
    public SortedSet<String> names() {
        SortedSet<String> names = new TreeSet<>(registered.keySet());
        names.addAll(declared.keySet());
        return names;
    }

    @Override
    public Callable<?> create(String name) throws UnavailableException {
        ServiceReference<?> reference = registered.get(name);
        if (reference != null && acquire(reference) instanceof Callable<?> command) {
            return command;
        }
        ComponentDescriptionDTO component = declared.get(name);
        throw new UnavailableException(
                name, component == null ? "its bundle has stopped" : new ComponentDiagnosis(components).of(component));
    }

    @Override
    public void close() {
        releases.forEach(Runnable::run);
    }

    private <S> @Nullable S acquire(ServiceReference<S> reference) {
        ServiceObjects<S> objects = context.getServiceObjects(reference);
        S service = objects == null ? null : objects.getService();
        if (objects != null && service != null) {
            releases.add(() -> objects.ungetService(service));
        }
        return service;
    }
}
