package org.fovea.host.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** What other commands ask of a running local cluster. */
final class ClusterControl {
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final ClusterFolder folder;

    ClusterControl(ClusterFolder folder) throws IOException {
        this.folder = folder;
        requireRunning();
    }

    List<NodeStatus> nodes() throws IOException {
        return folder.status();
    }

    NodeStatus addWorker() throws IOException {
        Properties entry = Settings.read(folder.entry().etc().resolve(Roles.FILE));
        if (!Boolean.parseBoolean(entry.getProperty("workers"))) {
            throw new Refusal(
                    Refusal.BAD_INPUT, "this cluster was started with --workers 0, so its coordinators use none");
        }
        long workers = folder.plans().stream()
                .filter(node -> node.roles().equals("focus"))
                .count();
        NodePlan worker = Layout.worker((int) workers + 1);
        Layout.add(folder, worker, Map.of("url", entry.getProperty("url"), "password", entry.getProperty("password")));
        return await(worker);
    }

    NodeStatus start(String name) throws IOException {
        return change(name, true);
    }

    NodeStatus stop(String name) throws IOException {
        return change(name, false);
    }

    private NodeStatus change(String name, boolean wanted) throws IOException {
        List<NodePlan> plans = folder.plans();
        NodePlan node = plans.stream()
                .filter(plan -> plan.name().equals(name))
                .findAny()
                .orElseThrow(() -> new Refusal(
                        Refusal.BAD_INPUT,
                        "there is no node '" + name + "'; the nodes are "
                                + plans.stream().map(NodePlan::name).collect(Collectors.joining(", "))))
                .wanted(wanted);
        folder.save(node);
        return await(node);
    }

    private NodeStatus await(NodePlan plan) throws IOException {
        Complaints complaints = new Complaints(folder, System.err);
        while (true) {
            requireRunning();
            for (NodeStatus node : nodes()) {
                if (node.name().equals(plan.name()) && node.attempt() >= plan.attempt()) {
                    if (plan.wanted() && node.state().equals(NodeStatus.FAILED)) {
                        throw new Refusal(
                                Refusal.FAILED, node.name() + " did not start; see " + folder.output(node.name()));
                    }
                    if (node.state().equals(NodeStatus.STOPPED) || (plan.wanted() && node.isUp())) {
                        return node;
                    }
                    if (plan.wanted()) {
                        complaints.passOn(node);
                    }
                }
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    void down() throws IOException {
        ProcessHandle.of(folder.pid()).ifPresent(ProcessHandle::destroy);
        while (folder.isRunning()) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    private void requireRunning() throws IOException {
        if (!folder.isRunning()) {
            throw new Refusal(Refusal.FAILED, "no cluster is running on " + folder.path());
        }
    }
}
