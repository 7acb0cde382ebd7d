package org.fovea.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.Connection;
import jakarta.jms.JMSSecurityException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.fovea.live.internal.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class AccessTest {
    @TempDir
    private Path folder;

    private static void awaitHealth(Node node, String text) {
        Rig.await(() -> Cluster.health(node).contains(text));
    }

    @Test
    void onlyTheClustersLoginIsAdmittedAndEachNameOnce() throws IOException {
        try (Cluster cluster = new Cluster(folder)) {
            awaitHealth(
                    cluster.node("guest", "focus", "password", "another long password"),
                    "it does not accept this user and password");
            String url = cluster.settings("any", "focus").access().url();
            // ActiveMQ now and then hangs up on a quick login before it has given the reason.
            Rig.await(() -> refusalOfAnonymous(url) instanceof JMSSecurityException);
            Node first = cluster.node("coordinator", "coordinator");
            awaitHealth(first, "OK");
            Node second = cluster.node("coordinator", "coordinator");
            awaitHealth(second, "another node named coordinator is connected");
            first.close();
            awaitHealth(second, "OK");
        }
    }

    private static Throwable refusalOfAnonymous(String url) {
        return assertThatThrownBy(() -> {
                    try (Connection anonymous = new ActiveMQConnectionFactory(url).createConnection()) {
                        anonymous.start();
                    }
                })
                .actual();
    }

    /** The commands are those of docs/cluster.md. */
    @Test
    void theRecipeForTlsWorksAndChecksTheCertificateAndItsName() throws Exception {
        for (String name : List.of("broker", "other")) {
            keytool(
                    "-genkeypair -keystore " + name
                            + ".p12 -storepass changeit -alias broker -keyalg EC -validity 825 -dname CN=broker -ext san=ip:127.0.0.1");
            keytool("-exportcert -keystore " + name + ".p12 -storepass changeit -alias broker -rfc -file " + name
                    + ".pem");
        }
        int port = Cluster.freePort();
        try (Cluster cluster = new Cluster(
                folder,
                "url",
                "ssl://127.0.0.1:" + port,
                "tls.keystore",
                "broker.p12",
                "tls.password",
                "changeit",
                "tls.trust",
                "broker.pem")) {
            cluster.indication("indication", "1");
            cluster.worker("worker");
            Recorded recorded = Recorded.of("2-failing-panels");
            assertThat(recorded.logs(Cluster.processing(cluster.node("coordinator", "coordinator")), step -> {}))
                    .isEqualTo(recorded.inOneProcess());
            awaitHealth(cluster.node("doubting", "focus", "tls.trust", "other.pem"), "PKIX path");
            awaitHealth(
                    cluster.node("misnamed", "focus", "url", "ssl://localhost:" + port), "No name matching localhost");
        }
    }

    private void keytool(String arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
        command.addAll(List.of(arguments.split(" ")));
        Process keytool = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(keytool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(keytool.waitFor()).as(output).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            password     | ''                      | password must have at least 16 characters
            url          | 127.0.0.1:61616         | url must be like ssl://HOST:PORT or tcp://HOST:PORT
            url          | tcp://127.0.0.1         | url must be like ssl://HOST:PORT or tcp://HOST:PORT
            name         | a.b                     | a node's name must have 1 to 60 letters, digits, - or _, not "a.b"
            roles        | worker                  | there is no role "worker"
            roles        | indication              | an indication node needs partition, such as 1
            roles        | results                 | this node's roles need coordinators
            roles        | coordinator, results    | those roles are for other nodes
            partition    | 0                       | partition must list numbers from 1, not "0"
            pasword      | x                       | there is no setting pasword; did you mean password?
            tls.trust    | broker.pem              | tls.trust needs a url with ssl://
            tls.keystore | broker.p12              | its certificate needs a url with ssl://
            listen       | 0.0.0.0                 | beyond loopback it needs a url with ssl://
            url          | ssl://127.0.0.1:61617   | set either tls.keystore and tls.password, or tls.certificate and tls.key
            """)
    void aFaultySettingIsNamedBeforeAnythingListens(String key, String value, String message) {
        Map<String, Object> settings = Cluster.map(
                "name",
                "broker",
                "roles",
                "broker",
                "url",
                "tcp://127.0.0.1:61616",
                "password",
                Cluster.PASSWORD,
                key,
                value);
        assertThatThrownBy(() -> new ClusterBroker(NodeSettings.of(folder, settings)).close())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }
}
