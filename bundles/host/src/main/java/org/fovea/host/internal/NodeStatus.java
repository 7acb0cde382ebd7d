package org.fovea.host.internal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a process of a local cluster is doing.
 *
 * @param pid {@link #NO_PROCESS} if it has none
 * @param attempt that of the plan which it follows
 */
record NodeStatus(String name, String roles, String pid, String state, String address, int attempt) {
    static final String STARTING = "starting";
    static final String READY = "ready";
    static final String STANDBY = "standby";
    static final String STOPPED = "stopped";
    static final String FAILED = "failed";
    static final String NO_PROCESS = "-";

    static NodeStatus parse(String line) {
        String[] words = line.split(" ", -1);
        return new NodeStatus(words[0], words[1], words[2], words[3], words[4], Integer.parseInt(words[5]));
    }

    String line() {
        return String.join(" ", name, roles, pid, state, address, Integer.toString(attempt));
    }

    boolean hasProcess() {
        return !pid.equals(NO_PROCESS);
    }

    boolean isUp() {
        return state.equals(READY) || state.equals(STANDBY);
    }

    static String table(List<NodeStatus> nodes) {
        return Stream.concat(Stream.of(new NodeStatus("NODE", "ROLES", "PID", "STATE", "ADDRESS", 0)), nodes.stream())
                .map(node -> String.format(
                        "%-15s %-8s %-9s %-23s %s\n", node.name, node.pid, node.state, node.address, node.roles))
                .collect(Collectors.joining());
    }
}
