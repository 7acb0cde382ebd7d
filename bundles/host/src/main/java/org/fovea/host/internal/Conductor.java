package org.fovea.host.internal;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Runs the processes of a local cluster until a signal, and then stops them in order. It knows nothing of their work. */
final class Conductor {
    private static final long TICK_MILLIS = 200;

    private final Installation installation;
    private final ClusterFolder folder;
    private final boolean restarts;
    private final Map<String, Member> members = new TreeMap<>();
    private final Complaints complaints;
    private final CountDownLatch ending = new CountDownLatch(1);
    private List<NodeStatus> reported = List.of();
    private boolean announced;

    Conductor(Installation installation, ClusterFolder folder, boolean restarts) {
        this.installation = installation;
        this.folder = folder;
        this.restarts = restarts;
        this.complaints = new Complaints(folder, System.err);
    }

    int run() throws IOException, InterruptedException {
        CompletableFuture<Integer> ended = Server.onSignal(ending::countDown);
        int status = Refusal.FAILED;
        try {
            System.out.println("Starting " + folder.plans().size() + " processes...");
            status = conduct();
        } catch (IOException | RuntimeException e) {
            status = Main.report(e);
        } finally {
            try {
                stopAll();
            } finally {
                ended.complete(status);
            }
        }
        return status;
    }

    private int conduct() throws IOException, InterruptedException {
        do {
            for (NodePlan plan : folder.plans()) {
                Member member =
                        members.computeIfAbsent(plan.name(), name -> new Member(installation, folder, plan, restarts));
                // At first the lock is to go to the one that is called the coordinator.
                if (!plan.isSpare()
                        || announced
                        || member.isRunning()
                        || folder.home(plan).isInUse()) {
                    member.follow(plan);
                }
            }
            report();
            for (NodeStatus node : reported) {
                complaints.passOn(node);
            }
            if (!announced) {
                announce();
            }
        } while (!ending.await(TICK_MILLIS, TimeUnit.MILLISECONDS));
        return 0;
    }

    private void report() throws IOException {
        List<NodeStatus> status = members.values().stream().map(Member::status).toList();
        if (!status.equals(reported)) {
            if (announced && ending.getCount() > 0) {
                status.stream()
                        .filter(node ->
                                !reported.contains(node) && !node.state().equals(NodeStatus.STARTING))
                        .forEach(node -> System.out.println(node.name() + ": " + node.state()));
            }
            reported = status;
            folder.report(status);
        }
    }

    private void announce() throws IOException {
        for (Member member : members.values()) {
            if (member.status().state().equals(NodeStatus.FAILED)) {
                throw new Refusal(
                        Refusal.FAILED,
                        member.plan().name() + " did not start:\n"
                                + member.output().strip());
            }
        }
        if (reported.stream().noneMatch(node -> node.state().equals(NodeStatus.STARTING))) {
            announced = true;
            System.out.print(Announcement.ofCluster(
                    folder, reported, EndpointsFile.read(folder.entry().endpoints())));
        }
    }

    private void stopAll() throws IOException, InterruptedException {
        // Standbys go first, or they would take over.
        stop(member -> member.plan().standby() && !member.status().state().equals(NodeStatus.READY));
        for (int rank : members.values().stream()
                .map(member -> member.plan().rank())
                .distinct()
                .sorted()
                .toList()) {
            stop(member -> member.plan().rank() == rank);
        }
        System.out.println("The cluster has stopped.");
    }

    private void stop(Predicate<Member> chosen) throws IOException, InterruptedException {
        List<Member> group = members.values().stream().filter(chosen).toList();
        while (group.stream().anyMatch(Member::isRunning)) {
            for (Member member : group) {
                member.follow(member.plan().wanted(false));
            }
            for (Member member : group) {
                member.awaitEnd(TICK_MILLIS);
            }
        }
    }
}
