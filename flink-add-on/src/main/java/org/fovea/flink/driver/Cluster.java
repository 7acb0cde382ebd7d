package org.fovea.flink.driver;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.fovea.flink.link.Explained;
import org.fovea.flink.link.Route;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where jobs run. Every call ends in bounded time. Any thread. */
abstract class Cluster {
    private static final Logger LOG = LoggerFactory.getLogger(Cluster.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    abstract Route route(String name);

    /** For a job that names none; null for the cluster's own setting. */
    abstract @Nullable String checkpointFolder();

    abstract void submit(StreamGraph graph) throws IOException;

    /** Empty if the cluster does not know the job. */
    abstract CompletableFuture<Optional<JobStatus>> status(JobID job);

    abstract CompletableFuture<JobResult> result(JobID job);

    abstract CompletableFuture<?> requestCancellation(JobID job);

    abstract CompletableFuture<?> requestCheckpoint(JobID job);

    /** What may keep a job from answering, after a semicolon; or nothing. */
    abstract String obstacles(JobID job);

    /** Why a job has ended. Empty while it has not, or the cluster does not say. */
    final Optional<String> end(JobID job) {
        try {
            Optional<JobStatus> status = await(status(job));
            if (status.isEmpty()) {
                return Optional.of("the cluster no longer knows it");
            }
            return Optional.ofNullable(
                    switch (status.get()) {
                        case FAILED -> "it has failed: " + cause(await(result(job)));
                        case CANCELED -> "someone has cancelled it";
                        case FINISHED -> "it has ended, having had no message through the broker";
                        default -> null;
                    });
        } catch (IOException e) {
            LOG.debug("the cluster does not say", e);
            return Optional.empty();
        }
    }

    private static String cause(JobResult result) {
        return result.getSerializedThrowable().map(Explained::reason).orElse("Flink does not say why");
    }

    final String diagnose(JobID job) {
        try {
            return "it is " + await(status(job)).map(JobStatus::name).orElse("unknown") + obstacles(job);
        } catch (IOException e) {
            return "the cluster cannot be reached: " + e.getMessage();
        }
    }

    /** Returns once the job has ended. One that cannot be reached ends by itself when its lease does. */
    final void cancel(JobID job) {
        try {
            await(requestCancellation(job));
            await(result(job));
        } catch (IOException e) {
            LOG.debug("the job has ended already, or the cluster is away", e);
        }
    }

    final void checkpoint(JobID job) {
        try {
            await(requestCheckpoint(job));
        } catch (IOException e) {
            LOG.debug("the next checkpoint will do", e);
        }
    }

    static <T> T await(CompletableFuture<T> answer) throws Explained {
        return await(answer, PATIENCE);
    }

    static <T> T await(CompletableFuture<T> answer, Duration limit) throws Explained {
        try {
            return answer.orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS).join();
        } catch (CompletionException e) {
            throw new Explained(
                    e.getCause() instanceof TimeoutException
                            ? "it gave no answer within " + limit.toSeconds() + " s"
                            : Explained.reason(e));
        }
    }
}
