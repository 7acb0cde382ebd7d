package org.fovea.cli.internal;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;
import org.osgi.service.component.runtime.dto.ReferenceDTO;

/** Follows a component's mandatory references down to the first cause of its not working. For one use. */
final class ComponentDiagnosis {
    private final ServiceComponentRuntime components;
    private final Set<String> visited = new HashSet<>();

    ComponentDiagnosis(ServiceComponentRuntime components) {
        this.components = components;
    }

    String of(ComponentDescriptionDTO component) {
        return cause(component).orElse(component.name + " did not start; FOVEA_DEBUG=1 shows why");
    }

    private Optional<String> cause(ComponentDescriptionDTO component) {
        if (!visited.add(component.name)) {
            return Optional.empty();
        }
        for (ReferenceDTO reference : component.references) {
            if (reference.cardinality.startsWith("1")) {
                Optional<String> cause = cause(component, reference.interfaceName);
                if (cause.isPresent()) {
                    return cause;
                }
            }
        }
        return components.getComponentConfigurationDTOs(component).stream()
                .filter(configuration -> configuration.state == ComponentConfigurationDTO.FAILED_ACTIVATION)
                .map(configuration -> component.name + " failed to start: " + rootCause(configuration.failure))
                .findFirst();
    }

    private Optional<String> cause(ComponentDescriptionDTO user, String service) {
        List<ComponentDescriptionDTO> providers = components.getComponentDescriptionDTOs().stream()
                .filter(provider -> Arrays.asList(provider.serviceInterfaces).contains(service))
                .toList();
        if (providers.isEmpty() && isUnsatisfied(user, service)) {
            return Optional.of("no bundle provides the service " + service + ", which " + user.name + " needs");
        }
        return providers.stream().flatMap(provider -> cause(provider).stream()).findFirst();
    }

    private boolean isUnsatisfied(ComponentDescriptionDTO user, String service) {
        return components.getComponentConfigurationDTOs(user).stream()
                .flatMap(configuration -> Arrays.stream(configuration.unsatisfiedReferences))
                .anyMatch(missing -> Arrays.stream(user.references)
                        .anyMatch(reference ->
                                reference.name.equals(missing.name) && reference.interfaceName.equals(service)));
    }

    private static String rootCause(String stackTrace) {
        String marker = "\nCaused by: ";
        int last = stackTrace.lastIndexOf(marker);
        return stackTrace
                .substring(last < 0 ? 0 : last + marker.length())
                .lines()
                .findFirst()
                .orElse("");
    }
}
