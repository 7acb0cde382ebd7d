package org.fovea.host.internal;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** Asks the services of a framework how the server is doing. Their types belong to bundles, so it goes by name. */
record ServerStatus(BundleContext context) {
    static final String HTTP = "http";
    static final String SHELL = "shell";
    static final String ENDPOINT = "org.fovea.api.live.Endpoint";

    private static final String HEALTH_CHECK = "org.fovea.api.live.HealthCheck";
    private static final String SSH_SERVER = "org.apache.sshd.server.SshServer";

    /** A finding of a health check. */
    record Finding(String level, String text) {}

    boolean hasBootFeatures() {
        return !references("org.apache.karaf.features.BootFinished").isEmpty();
    }

    Map<String, URI> endpoints() {
        Map<String, URI> endpoints = new TreeMap<>();
        for (ServiceReference<?> service : references(ENDPOINT)) {
            if (ask(service, ENDPOINT, "protocol") instanceof String protocol
                    && ask(service, ENDPOINT, "address") instanceof URI address) {
                endpoints.put(protocol, address);
            }
        }
        for (ServiceReference<?> service : references(SSH_SERVER)) {
            // When Karaf reopens its shell, the server before stays registered.
            if (Boolean.TRUE.equals(ask(service, SSH_SERVER, "isStarted"))
                    && ask(service, SSH_SERVER, "getHost") instanceof String host
                    && ask(service, SSH_SERVER, "getPort") instanceof Integer port
                    && port > 0) {
                String name = host.contains(":") ? "[" + host + "]" : host.replaceFirst(",.*", "");
                endpoints.put(SHELL, URI.create("ssh://" + name + ":" + port));
            }
        }
        return endpoints;
    }

    /** What is not in order. */
    List<Finding> findings(Roles roles) throws ReflectiveOperationException {
        List<Finding> findings = new ArrayList<>();
        if (roles.hasHttp() && references("org.fovea.api.live.Intake").isEmpty()) {
            findings.add(new Finding("DOWN", "the live runtime has not started"));
        }
        for (ServiceReference<?> service : references(HEALTH_CHECK)) {
            if (ask(service, HEALTH_CHECK, "check") instanceof List<?> answers) {
                for (Object answer : answers) {
                    findings.add(
                            new Finding(part(answer, "level"), part(answer, "part") + ": " + part(answer, "message")));
                }
            }
        }
        if (!roles.names().isEmpty()
                && findings.stream().noneMatch(finding -> finding.text().startsWith("cluster: "))) {
            findings.add(new Finding("DOWN", "the cluster's bridge has not started"));
        }
        findings.removeIf(finding -> finding.level().equals("OK"));
        return findings;
    }

    private static String part(Object finding, String name) throws ReflectiveOperationException {
        return String.valueOf(finding.getClass().getMethod(name).invoke(finding));
    }

    private List<ServiceReference<?>> references(String type) {
        try {
            ServiceReference<?>[] references = context.getAllServiceReferences(type, null);
            return references == null ? List.of() : List.of(references);
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Null if the service has gone meanwhile. */
    private @Nullable Object ask(ServiceReference<?> reference, String type, String method) {
        Bundle provider = reference.getBundle();
        Object service = provider == null ? null : context.getService(reference);
        if (provider == null || service == null) {
            return null;
        }
        try {
            return provider.loadClass(type).getMethod(method).invoke(service);
        } catch (ReflectiveOperationException | IllegalArgumentException | IllegalStateException e) {
            return null;
        } finally {
            context.ungetService(reference);
        }
    }
}
