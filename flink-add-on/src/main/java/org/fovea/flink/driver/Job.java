package org.fovea.flink.driver;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.flink.api.common.JobID;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.fovea.flink.internal.protocol.Frame;
import org.fovea.flink.job.PhaseOneJob;
import org.fovea.flink.link.Explained;
import org.fovea.flink.link.Link;
import org.fovea.flink.link.Route;
import org.fovea.flink.link.Ticker;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One job, from its submission to its cancellation. No call waits. */
final class Job {
    private static final Logger LOG = LoggerFactory.getLogger(Job.class);
    private static final Duration PULSE = Duration.ofSeconds(1);

    private final int number;
    private final Cluster cluster;
    private final Consumer<Frame> fovea;
    private final JobID id = JobID.generate();
    private final Ticker control = new Ticker("fovea-job");
    private final Ticker sender = new Ticker("fovea-requests");
    private final CompletableFuture<Void> end = new CompletableFuture<>();
    private volatile @Nullable Link link;

    private Job(int number, Cluster cluster, Consumer<Frame> fovea) {
        this.number = number;
        this.cluster = cluster;
        this.fovea = fovea;
    }

    static Job submit(Frame frame, Cluster cluster, FlinkSettings settings, Consumer<Frame> fovea) {
        Job job = new Job(frame.job(), cluster, fovea);
        job.control.soon(() -> job.submit(frame.content(), settings));
        return job;
    }

    private void submit(byte[] plan, FlinkSettings settings) {
        try {
            Route route = cluster.route(id.toHexString());
            link = route.open(Route.End.DRIVER, reply -> fovea.accept(new Frame(number, Frame.Kind.REPLY, reply)));
            sender.every(PULSE, () -> send(new byte[0]));
            String folder = settings.checkpointFolder();
            StreamGraph graph =
                    PhaseOneJob.graph(plan, route, settings, folder == null ? cluster.checkpointFolder() : folder);
            graph.setJobId(id);
            cluster.submit(graph);
            control.every(PULSE, () -> cluster.end(id).ifPresent(this::giveUp));
        } catch (Exception | LinkageError e) {
            LOG.warn("cannot submit a job", e);
            giveUp("it cannot be submitted: " + Explained.reason(e));
        }
    }

    private void giveUp(String why) {
        fovea.accept(Frame.ended(number, why));
        cancel();
    }

    void pass(byte[] request) {
        sender.soon(() -> send(request));
    }

    private void send(byte[] message) {
        Link open = link;
        if (open != null) {
            open.send(message);
        }
    }

    void checkpoint() {
        control.soon(() -> cluster.checkpoint(id));
    }

    void diagnose() {
        control.soon(() -> giveUp(cluster.diagnose(id)));
    }

    /** It follows a submission that is under way. */
    void cancel() {
        control.soon(() -> {
            try {
                cluster.cancel(id);
                Optional.ofNullable(link).ifPresent(Link::close);
            } finally {
                end.complete(null);
            }
        });
        control.close();
        sender.close();
    }

    CompletableFuture<Void> end() {
        return end;
    }
}
