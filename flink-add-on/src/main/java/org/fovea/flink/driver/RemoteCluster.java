package org.fovea.flink.driver;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.client.program.rest.RestClusterClient;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.CheckpointType;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.messages.webmonitor.ClusterOverview;
import org.apache.flink.runtime.rest.messages.EmptyRequestBody;
import org.apache.flink.runtime.rest.messages.JobExceptionsHeaders;
import org.apache.flink.runtime.rest.messages.job.JobExceptionsMessageParameters;
import org.apache.flink.runtime.rest.util.RestClientException;
import org.apache.flink.runtime.util.EnvironmentInformation;
import org.apache.flink.shaded.netty4.io.netty.handler.codec.http.HttpResponseStatus;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.util.ExceptionUtils;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.fovea.flink.link.Broker;
import org.fovea.flink.link.BrokerRoute;
import org.fovea.flink.link.Explained;
import org.fovea.flink.link.Route;
import org.fovea.flink.link.Trust;
import org.jspecify.annotations.Nullable;

/** A session cluster behind its REST address, and the broker through which its jobs are fed. */
final class RemoteCluster extends Cluster {
    private static final Duration CONNECT_WAIT = Duration.ofSeconds(20);

    /** A store of certificates holds no secret, but Flink wants a password for it. */
    private static final String NO_SECRET = "certificates";

    private final RestClusterClient<String> client;
    private final Broker broker;
    private final FlinkSettings settings;
    private final List<Path> jars;

    private RemoteCluster(RestClusterClient<String> client, Broker broker, FlinkSettings settings, List<Path> jars) {
        this.client = client;
        this.broker = broker;
        this.settings = settings;
        this.jars = jars;
    }

    /** Fails unless both answer. */
    static RemoteCluster connect(FlinkSettings settings, List<Path> jars, Path folder) throws Exception {
        Trust trust = Trust.read(settings.trustStore(), settings.tlsPassword());
        RestClusterClient<String> client = new RestClusterClient<>(configuration(settings, trust, folder), "fovea");
        String theirs;
        try {
            theirs = await(client.getClusterOverview(), CONNECT_WAIT).getVersion();
        } catch (Explained e) {
            throw new Explained("it cannot be reached: " + e.getMessage());
        }
        // A job's graph is made of Flink's own classes, which change between its releases.
        String ours = release(EnvironmentInformation.getVersion());
        if (!release(theirs).equals(ours)) {
            throw new Explained("it runs Flink " + theirs + ", but the add-on needs " + ours);
        }
        Broker broker =
                new Broker(Objects.requireNonNull(settings.broker()), settings.user(), settings.password(), trust);
        broker.probe();
        return new RemoteCluster(client, broker, settings, jars);
    }

    private static String release(String version) {
        return version.replaceFirst("^(\\d+\\.\\d+).*", "$1");
    }

    private static Configuration configuration(FlinkSettings settings, Trust trust, Path folder)
            throws IOException, GeneralSecurityException {
        URI url = Objects.requireNonNull(settings.rest());
        boolean tls = url.getScheme().equals("https");
        String port = Integer.toString(
                url.getPort() >= 0 ? url.getPort() : url.toURL().getDefaultPort());
        Map<String, String> values = new HashMap<>();
        values.put("rest.address", url.getHost());
        values.put("rest.port", port);
        values.put("rest.path", url.getPath());
        values.put("jobmanager.rpc.address", url.getHost());
        values.put("jobmanager.rpc.port", port);
        values.put("rest.retry.max-attempts", "2");
        values.put("rest.retry.delay", "500ms");
        values.put("security.ssl.rest.enabled", Boolean.toString(tls));
        values.put("security.ssl.rest.verify-hostname", "true");
        if (!trust.isDefault()) {
            Path store = folder.resolve("trusted.p12");
            try (OutputStream out = Files.newOutputStream(store)) {
                trust.store().store(out, NO_SECRET.toCharArray());
            }
            values.put("security.ssl.rest.truststore", store.toString());
            values.put("security.ssl.rest.truststore-password", NO_SECRET);
        }
        if (settings.keyStore() != null) {
            String password = Objects.requireNonNullElse(settings.tlsPassword(), "");
            values.put("security.ssl.rest.authentication-enabled", "true");
            values.put("security.ssl.rest.keystore", settings.keyStore().toString());
            values.put("security.ssl.rest.keystore-password", password);
            values.put("security.ssl.rest.key-password", password);
        }
        return Configuration.fromMap(values);
    }

    @Override
    Route route(String name) {
        return new BrokerRoute(broker, name);
    }

    @Override
    @Nullable
    String checkpointFolder() {
        return null;
    }

    @Override
    void submit(StreamGraph graph) throws IOException {
        jars.forEach(jar -> graph.addJar(new org.apache.flink.core.fs.Path(jar.toUri())));
        graph.serializeUserDefinedInstances();
        await(client.submitJob(graph), settings.timeout());
    }

    @Override
    CompletableFuture<Optional<JobStatus>> status(JobID job) {
        return client.getJobStatus(job)
                .thenApply(Optional::of)
                .exceptionallyCompose(failure -> isUnknownJob(failure)
                        ? CompletableFuture.completedFuture(Optional.empty())
                        : CompletableFuture.failedFuture(failure));
    }

    private static boolean isUnknownJob(Throwable failure) {
        return ExceptionUtils.findThrowable(failure, RestClientException.class)
                .filter(refusal -> refusal.getHttpResponseStatus().equals(HttpResponseStatus.NOT_FOUND))
                .isPresent();
    }

    @Override
    CompletableFuture<JobResult> result(JobID job) {
        return client.requestJobResult(job);
    }

    @Override
    CompletableFuture<?> requestCancellation(JobID job) {
        return client.cancel(job);
    }

    @Override
    CompletableFuture<?> requestCheckpoint(JobID job) {
        return client.triggerCheckpoint(job, CheckpointType.CONFIGURED);
    }

    @Override
    String obstacles(JobID job) {
        StringBuilder found = new StringBuilder();
        try {
            ClusterOverview overview = await(client.getClusterOverview());
            found.append("; it needs %d slots, and the cluster has %d, of which %d are free"
                    .formatted(settings.parallelism(), overview.getNumSlotsTotal(), overview.getNumSlotsAvailable()));
            JobExceptionsMessageParameters parameters = new JobExceptionsMessageParameters();
            parameters.jobPathParameter.resolve(job);
            await(client.sendRequest(JobExceptionsHeaders.getInstance(), parameters, EmptyRequestBody.getInstance()))
                    .getExceptionHistory()
                    .getEntries()
                    .stream()
                    .findFirst()
                    .ifPresent(last ->
                            found.append("; its last failure: ").append(Explained.reason(last.getStacktrace())));
            broker.probe();
        } catch (IOException e) {
            found.append("; ").append(e.getMessage());
        }
        return found.toString();
    }
}
