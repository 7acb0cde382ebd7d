package org.fovea.flink.driver;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.fovea.flink.link.DirectRoute;
import org.fovea.flink.link.Route;

/** A MiniCluster in this process, which has the job's jars on its class path. */
final class LocalCluster extends Cluster {
    private static final String LOOPBACK = "127.0.0.1";

    /** A slot costs nothing until a job takes it. */
    private static final int SLOTS = 2048;

    private final MiniCluster flink;
    private final Path folder;

    private LocalCluster(MiniCluster flink, Path folder) {
        this.flink = flink;
        this.folder = folder;
    }

    static LocalCluster start(Path folder, int taskManagers) throws Exception {
        Map<String, String> values = new HashMap<>();
        Stream.of(
                        "jobmanager.bind-host",
                        "taskmanager.bind-host",
                        "taskmanager.host",
                        "rest.bind-address",
                        "rest.address")
                .forEach(key -> values.put(key, LOOPBACK));
        values.put("rest.bind-port", "0");
        values.put("security.delegation.tokens.enabled", "false");
        values.put("io.tmp.dirs", folder.toString());
        values.put("web.tmpdir", folder.toString());
        // All of it stands still together, as when a laptop sleeps.
        values.put("heartbeat.timeout", "365d");
        MiniCluster flink = new SealedMiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(Configuration.fromMap(values))
                .setCommonBindAddress(LOOPBACK)
                .setNumTaskManagers(taskManagers)
                .setNumSlotsPerTaskManager(SLOTS)
                .build());
        flink.start();
        return new LocalCluster(flink, folder);
    }

    MiniCluster flink() {
        return flink;
    }

    @Override
    Route route(String name) {
        return new DirectRoute(name);
    }

    @Override
    String checkpointFolder() {
        return "file://" + folder.resolve("checkpoints");
    }

    @Override
    void submit(StreamGraph graph) throws IOException {
        await(flink.submitJob(graph), Duration.ofMinutes(5));
    }

    @Override
    CompletableFuture<Optional<JobStatus>> status(JobID job) {
        return flink.getJobStatus(job).thenApply(Optional::of);
    }

    @Override
    CompletableFuture<JobResult> result(JobID job) {
        return flink.requestJobResult(job);
    }

    @Override
    CompletableFuture<?> requestCancellation(JobID job) {
        return flink.cancelJob(job);
    }

    @Override
    CompletableFuture<?> requestCheckpoint(JobID job) {
        return flink.triggerCheckpoint(job);
    }

    @Override
    String obstacles(JobID job) {
        return "";
    }
}
