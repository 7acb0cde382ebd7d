package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.BrokerPlugin;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.SslContext;
import org.apache.activemq.broker.TransportConnection;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ConnectionInfo;

/**
 * A JobManager and TaskManagers as processes with nothing but Flink on their class path, and a broker in this one. All
 * listen on loopback; the REST port and the broker want TLS, and a certificate or a password.
 */
final class FlinkCluster implements AutoCloseable {
    static final String BROKER_PASSWORD = "only-for-the-broker";
    static final String STORE_PASSWORD = "only-for-the-store";

    private final Path folder;
    private final Path keys;
    private final int restPort = freePort();
    private final int brokerPort = freePort();
    private final List<Process> processes = new ArrayList<>();
    private final KeyManagerFactory keyManagers = KeyManagerFactory.getInstance("PKIX");
    private final HttpClient http;
    private BrokerService broker;

    FlinkCluster(Path folder) throws Exception {
        this.folder = folder;
        this.keys = folder.resolve("keys.p12");
        List<String> keytool = new ArrayList<>(List.of(tool("keytool"), "-keystore", keys.toString()));
        keytool.addAll(
                List.of(("-genkeypair -keyalg RSA -dname CN=test -ext san=ip:127.0.0.1 -storepass " + STORE_PASSWORD)
                        .split(" ")));
        assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
        KeyStore store = KeyStore.getInstance(keys.toFile(), STORE_PASSWORD.toCharArray());
        keyManagers.init(store, STORE_PASSWORD.toCharArray());
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keyManagers.getKeyManagers(), trust.getTrustManagers(), null);
        http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(tls)
                .build();
        configure();
    }

    private void configure() throws IOException {
        Files.writeString(folder.resolve("config.yaml"), """
                jobmanager.rpc.address: 127.0.0.1
                jobmanager.bind-host: 127.0.0.1
                jobmanager.rpc.port: %d
                taskmanager.host: 127.0.0.1
                taskmanager.bind-host: 127.0.0.1
                rest.address: 127.0.0.1
                rest.bind-address: 127.0.0.1
                rest.port: %d
                web.refresh-interval: 100
                security.ssl.rest.enabled: true
                security.ssl.rest.authentication-enabled: true
                security.ssl.rest.keystore: %3$s
                security.ssl.rest.truststore: %3$s
                security.ssl.rest.keystore-password: %4$s
                security.ssl.rest.key-password: %4$s
                security.ssl.rest.truststore-password: %4$s
                heartbeat.interval: 1s
                taskmanager.numberOfTaskSlots: 2
                taskmanager.cpu.cores: 2
                taskmanager.memory.task.heap.size: 512m
                taskmanager.memory.task.off-heap.size: 0m
                taskmanager.memory.framework.heap.size: 128m
                taskmanager.memory.framework.off-heap.size: 128m
                taskmanager.memory.managed.size: 1m
                taskmanager.memory.network.min: 32m
                taskmanager.memory.network.max: 32m
                taskmanager.memory.jvm-metaspace.size: 256m
                taskmanager.memory.jvm-overhead.min: 192m
                taskmanager.memory.jvm-overhead.max: 192m
                """.formatted(freePort(), restPort, keys, STORE_PASSWORD));
    }

    /** With one TaskManager of two slots. */
    FlinkCluster start() throws Exception {
        launch("org.apache.flink.runtime.entrypoint.StandaloneSessionClusterEntrypoint");
        addTaskManager();
        startBroker();
        Await.until("the cluster has its slots", () -> {
            assertThat(processes).as("%s", logs()).allMatch(Process::isAlive);
            try {
                return get("/overview").path("slots-total").asInt() == 2;
            } catch (IOException notYet) {
                return false;
            }
        });
        return this;
    }

    String[] settings(String... more) {
        Stream<String> own = Stream.of(
                "rest = https://127.0.0.1:" + restPort,
                "broker = ssl://127.0.0.1:" + brokerPort,
                "user = fovea",
                "password = " + BROKER_PASSWORD,
                "tls.truststore = " + keys,
                "tls.keystore = " + keys,
                "tls.password = " + STORE_PASSWORD);
        return Flink.settings(Stream.concat(own, Stream.of(more)).toArray(String[]::new));
    }

    void addTaskManager() throws IOException {
        launch("org.apache.flink.runtime.taskexecutor.TaskManagerRunner");
    }

    /** kill -9 of the newest. */
    void killTaskManager() {
        processes.remove(processes.size() - 1).destroyForcibly().onExit().join();
    }

    void startBroker() throws Exception {
        broker = new BrokerService();
        broker.setBrokerName("flink");
        broker.setPersistent(false);
        broker.setUseJmx(false);
        broker.setUseShutdownHook(false);
        broker.setAdvisorySupport(false);
        broker.setPlugins(new BrokerPlugin[] {PasswordCheck::new});
        broker.setSslContext(new SslContext(keyManagers.getKeyManagers(), null, null));
        broker.addConnector("ssl://127.0.0.1:" + brokerPort);
        broker.start();
    }

    void stopBroker() throws Exception {
        broker.stop();
        broker.waitUntilStopped();
    }

    ActiveMQDestination[] topics() throws Exception {
        return broker.getBroker().getDestinations();
    }

    JsonNode get(String path) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + restPort + path))
                .timeout(Await.PATIENCE)
                .build();
        return Server.JSON.readTree(http.send(request, BodyHandlers.ofString()).body());
    }

    /** The ids of the jobs that have not ended. */
    List<String> jobs() throws Exception {
        return get("/jobs")
                .path("jobs")
                .valueStream()
                .filter(job -> !job.path("status").asText().matches("CANCELED|FAILED|FINISHED"))
                .map(job -> job.path("id").asText())
                .toList();
    }

    String logs() throws IOException {
        return Files.readString(folder.resolve("log"));
    }

    private void launch(String main) throws IOException {
        List<String> command = List.of(
                tool("java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                Flink.ADD_ON.resolve("runtime") + "/*",
                main,
                "--configDir",
                folder.toString());
        processes.add(new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
                .start());
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public void close() throws Exception {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
        if (broker != null) {
            stopBroker();
        }
    }

    /** ActiveMQ's own check needs its JAAS module. */
    private static final class PasswordCheck extends BrokerFilter {
        PasswordCheck(Broker next) {
            super(next);
        }

        @Override
        public void addConnection(ConnectionContext context, ConnectionInfo info) throws Exception {
            if (!"fovea".equals(info.getUserName()) || !BROKER_PASSWORD.equals(info.getPassword())) {
                // ActiveMQ drops the reason of a refusal that overtakes the start of its connection.
                TransportConnection connection = (TransportConnection) context.getConnection();
                Await.until("the connection has started", () -> !connection.isStarting());
                throw new SecurityException("User name [" + info.getUserName() + "] or password is invalid.");
            }
            super.addConnection(context, info);
        }
    }
}
