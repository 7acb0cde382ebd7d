package org.fovea.flink.driver;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.fovea.flink.internal.protocol.DriverPlan;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.fovea.flink.internal.protocol.Frame;
import org.fovea.flink.link.Explained;
import org.fovea.flink.link.Ticker;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does what the frames from Fovea say. Its reader never waits for Flink, so it always sees the end of its input. */
final class Relay implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Relay.class);
    private static final Duration CANCEL_WAIT = Duration.ofSeconds(30);

    private final DataOutputStream out;
    private final Connector connector;
    private final Map<Integer, Job> jobs = new ConcurrentHashMap<>();
    private volatile @Nullable Cluster cluster;

    /** Finds or starts the cluster. */
    interface Connector {
        Cluster connect(DriverPlan plan) throws Exception;
    }

    Relay(OutputStream out, Connector connector) {
        this.out = new DataOutputStream(new BufferedOutputStream(out));
        this.connector = connector;
    }

    /** Returns at the end of the input. */
    void serve(InputStream input) {
        try (Ticker starter = new Ticker("fovea-start")) {
            DataInputStream in = new DataInputStream(new BufferedInputStream(input));
            DriverPlan plan = DriverPlan.of(Frame.read(in).content());
            starter.soon(() -> connect(plan));
            FlinkSettings settings = plan.parsed();
            while (true) {
                obey(Frame.read(in), settings);
            }
        } catch (IOException e) {
            LOG.debug("Fovea has gone", e);
        }
    }

    private void connect(DriverPlan plan) {
        try {
            cluster = connector.connect(plan);
            send(Frame.of(Frame.DRIVER, Frame.Kind.READY));
        } catch (Exception | LinkageError e) {
            LOG.warn("cannot use {}", plan.parsed(), e);
            send(Frame.ended(Frame.DRIVER, Explained.reason(e)));
        }
    }

    private void obey(Frame frame, FlinkSettings settings) {
        Job job = jobs.get(frame.job());
        if (frame.kind() == Frame.Kind.SUBMIT) {
            jobs.values().removeIf(old -> old.end().isDone());
            jobs.put(frame.job(), Job.submit(frame, Objects.requireNonNull(cluster), settings, this::send));
        } else if (job != null) {
            switch (frame.kind()) {
                case REQUEST -> job.pass(frame.content());
                case CHECKPOINT -> job.checkpoint();
                case DIAGNOSE -> job.diagnose();
                case CANCEL -> job.cancel();
                default -> throw new IllegalArgumentException("a driver is not sent " + frame.kind());
            }
        }
    }

    private void send(Frame frame) {
        try {
            synchronized (out) {
                frame.write(out);
            }
        } catch (IOException e) {
            LOG.debug("Fovea has gone", e);
        }
    }

    /** Cancels the jobs that would outlive this process. */
    @Override
    public void close() {
        if (cluster instanceof RemoteCluster) {
            jobs.values().forEach(Job::cancel);
            CompletableFuture.allOf(jobs.values().stream().map(Job::end).toArray(CompletableFuture<?>[]::new))
                    .completeOnTimeout(null, CANCEL_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
    }
}
