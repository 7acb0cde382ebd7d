package org.fovea.launcher;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/**
 * Tries out a bundle's components. Declarative Services passes over one that fails, and the run would silently use
 * the built-in service instead. Its types belong to a bundle, so this goes by name.
 */
record ComponentCheck(BundleContext context) {
    private static final String RUNTIME = "org.osgi.service.component.runtime.ServiceComponentRuntime";
    private static final String DESCRIPTION = "org.osgi.service.component.runtime.dto.ComponentDescriptionDTO";

    Optional<String> firstFault(Bundle bundle) {
        ServiceReference<?>[] services =
                Objects.requireNonNullElse(bundle.getRegisteredServices(), new ServiceReference<?>[0]);
        boolean allMade = true;
        for (ServiceReference<?> service : services) {
            allMade &= context.getService(service) != null;
        }
        try {
            Optional<String> fault = fault(bundle);
            return fault.isPresent() || allMade
                    ? fault
                    : Optional.of("one of its services cannot be made; FOVEA_DEBUG=1 shows why");
        } catch (ReflectiveOperationException | InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private Optional<String> fault(Bundle bundle) throws ReflectiveOperationException, InvalidSyntaxException {
        ServiceReference<?> reference = context.getAllServiceReferences(RUNTIME, null)[0];
        Object runtime = context.getService(reference);
        Class<?> type = reference.getBundle().loadClass(RUNTIME);
        Collection<?> components = (Collection<?>) type.getMethod("getComponentDescriptionDTOs", Bundle[].class)
                .invoke(runtime, (Object) new Bundle[] {bundle});
        if (components.isEmpty() && bundle.getHeaders().get("Service-Component") != null) {
            return Optional.of("its components cannot be read; FOVEA_DEBUG=1 shows why");
        }
        for (Object component : components) {
            Collection<?> configurations = (Collection<?>) type.getMethod(
                            "getComponentConfigurationDTOs",
                            reference.getBundle().loadClass(DESCRIPTION))
                    .invoke(runtime, component);
            for (Object configuration : configurations) {
                Optional<String> fault = fault(component, configuration);
                if (fault.isPresent()) {
                    return Optional.of("the component " + field(component, "name") + " " + fault.get());
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<String> fault(Object component, Object configuration) throws ReflectiveOperationException {
        if (field(configuration, "failure") instanceof String trace) {
            String cause = trace.replaceFirst("(?s).*\nCaused by: ", "");
            return Optional.of("failed to start: " + cause.lines().findFirst().orElse(""));
        }
        for (Object missing : List.of((Object[]) field(configuration, "unsatisfiedReferences"))) {
            for (Object reference : (Object[]) field(component, "references")) {
                if (field(reference, "name").equals(field(missing, "name"))) {
                    return Optional.of(
                            "needs the service " + field(reference, "interfaceName") + ", which is not there");
                }
            }
        }
        return Optional.empty();
    }

    private static Object field(Object transferObject, String name) throws ReflectiveOperationException {
        return transferObject.getClass().getField(name).get(transferObject);
    }
}
