package org.fovea.host.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One node of a local cluster: keeps its process as its plan says. One thread. */
final class Member {
    private static final Duration STOP_WAIT = Duration.ofSeconds(60);
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final int MOST_DOUBLINGS = 5;

    /** A shell reports a signal as this plus its number. */
    private static final int SIGNALLED = 128;

    private final Installation installation;
    private final ClusterFolder folder;
    private final boolean restarts;
    private NodePlan plan;
    private @Nullable Process process;
    private @Nullable Long stopDeadline;
    private String state = NodeStatus.STARTING;
    private long nextStart = System.nanoTime();
    private int failures;
    private boolean resting;

    Member(Installation installation, ClusterFolder folder, NodePlan plan, boolean restarts) {
        this.installation = installation;
        this.folder = folder;
        this.plan = plan;
        this.restarts = restarts;
    }

    NodePlan plan() {
        return plan;
    }

    void follow(NodePlan wish) throws IOException {
        if (wish.attempt() != plan.attempt()) {
            resting = false;
            nextStart = System.nanoTime();
            state = process == null ? NodeStatus.STARTING : state;
        }
        plan = wish;
        if (process != null && !process.isAlive()) {
            ended(process.exitValue());
        }
        if (process == null && (!plan.wanted() || resting)) {
            state = plan.wanted() && state.equals(NodeStatus.FAILED) ? state : NodeStatus.STOPPED;
        } else if (process == null && System.nanoTime() - nextStart >= 0) {
            launch();
        } else if (process != null && !plan.wanted()) {
            end(process);
        } else if (process != null && !state.equals(NodeStatus.READY)) {
            String output = output();
            boolean waiting = output.contains(Announcement.STANDING_BY) && !output.contains(Announcement.TAKING_OVER);
            state = output.contains(Announcement.READY)
                    ? NodeStatus.READY
                    : waiting ? NodeStatus.STANDBY : NodeStatus.STARTING;
        }
    }

    private void launch() throws IOException {
        // Ctrl-C reaches every process of the group, but the nodes are to stop in order.
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "trap '' INT; exec \"$0\" \"$@\""));
        command.addAll(List.of(
                installation.path().resolve("bin/fovea").toString(),
                "serve",
                "--home",
                folder.home(plan).path().toString()));
        command.addAll(plan.port() > 0 ? List.of("--port", Integer.toString(plan.port())) : List.of());
        command.addAll(plan.standby() ? List.of("--standby") : List.of());
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.output(plan.name()).toFile());
        // It then ends with this process, even if that is killed.
        builder.environment().put(Attachment.VARIABLE, "true");
        process = builder.start();
        state = NodeStatus.STARTING;
    }

    private void end(Process running) {
        if (stopDeadline == null) {
            stopDeadline = System.nanoTime() + STOP_WAIT.toNanos();
            running.destroy();
        } else if (System.nanoTime() - stopDeadline > 0) {
            running.destroyForcibly();
        }
    }

    private void ended(int status) {
        boolean failed =
                stopDeadline == null && state.equals(NodeStatus.STARTING) && status != 0 && status <= SIGNALLED;
        if (stopDeadline == null) {
            System.out.println(
                    plan.name() + " has ended with status " + status + (restarts ? ", and will start again" : ""));
            resting = !restarts;
        }
        failures = failed ? Math.min(failures + 1, MOST_DOUBLINGS) : 0;
        nextStart = System.nanoTime() + (FIRST_PAUSE.toNanos() << failures);
        state = failed ? NodeStatus.FAILED : NodeStatus.STARTING;
        process = null;
        stopDeadline = null;
    }

    String output() throws IOException {
        return folder.printed(plan.name());
    }

    void awaitEnd(long millis) throws InterruptedException {
        if (process != null) {
            process.waitFor(millis, TimeUnit.MILLISECONDS);
        }
    }

    boolean isRunning() {
        return process != null;
    }

    NodeStatus status() {
        return new NodeStatus(
                plan.name(),
                plan.roles(),
                process == null ? NodeStatus.NO_PROCESS : Long.toString(process.pid()),
                state,
                plan.port() > 0 ? "http://127.0.0.1:" + plan.port() : "-",
                plan.attempt());
    }
}
