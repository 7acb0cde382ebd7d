package org.fovea.host.internal;

import java.io.IOException;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;

/** Tells whoever waits for a node of a local cluster why it is not ready, once for each node. One thread. */
final class Complaints {
    private final ClusterFolder folder;
    private final PrintStream to;
    private final Set<String> told = new HashSet<>();

    Complaints(ClusterFolder folder, PrintStream to) {
        this.folder = folder;
        this.to = to;
    }

    void passOn(NodeStatus node) throws IOException {
        // Without a process, the output is that of an earlier start.
        if (node.state().equals(NodeStatus.STARTING) && node.hasProcess() && !told.contains(node.name())) {
            String output = folder.printed(node.name());
            int start = output.indexOf(Announcement.NOT_READY);
            if (start >= 0) {
                told.add(node.name());
                to.println("fovea: " + node.name() + " is "
                        + output.substring(start).strip());
            }
        }
    }
}
