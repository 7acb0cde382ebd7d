package org.fovea.host.internal;

import java.util.Map;
import java.util.Properties;

/**
 * One process that a local cluster is to have.
 *
 * @param home relative to the cluster's
 * @param port of HTTP; 0 if it has none
 * @param standby whether it waits for its home while another process has that
 * @param attempt rises each time that it is asked to start
 */
record NodePlan(String name, String roles, String home, int port, boolean standby, boolean wanted, int attempt) {
    static NodePlan of(String name, Properties saved) {
        return new NodePlan(
                name,
                saved.getProperty("roles"),
                saved.getProperty("home"),
                Integer.parseInt(saved.getProperty("port")),
                Boolean.parseBoolean(saved.getProperty("standby")),
                Boolean.parseBoolean(saved.getProperty("wanted")),
                Integer.parseInt(saved.getProperty("attempt")));
    }

    Map<String, Object> properties() {
        return Map.of(
                "roles", roles, "home", home, "port", port, "standby", standby, "wanted", wanted, "attempt", attempt);
    }

    NodePlan wanted(boolean running) {
        return new NodePlan(name, roles, home, port, standby, running, attempt + 1);
    }

    boolean isSpare() {
        return name.startsWith("standby");
    }

    /** Those of a lower rank stop first, since they still need the others to save their state. */
    int rank() {
        return roles.equals(Roles.BROKER) ? 2 : port > 0 ? 0 : 1;
    }
}
