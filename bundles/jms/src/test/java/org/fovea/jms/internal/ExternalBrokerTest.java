package org.fovea.jms.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.broker.internal.Eventually.eventually;

import jakarta.jms.MessageConsumer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import org.apache.activemq.broker.BrokerPlugin;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.SslContext;
import org.apache.activemq.broker.region.RegionBroker;
import org.apache.activemq.broker.region.TopicRegion;
import org.apache.activemq.security.SimpleAuthenticationPlugin;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.fovea.broker.internal.BrokerRig;
import org.fovea.broker.internal.Certificates;
import org.fovea.broker.internal.JmsClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The connector on an ActiveMQ with its stock settings. */
class ExternalBrokerTest {
    private final Ledger ledger = new Ledger();
    private final JmsConnector connector = new JmsConnector(() -> ledger);
    private BrokerService broker;
    private URI address;

    @TempDir
    Path home;

    @TempDir
    Path elsewhere;

    @AfterEach
    void stop() throws Exception {
        connector.close();
        if (broker != null) {
            broker.stop();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "failover:(%s)"})
    void missesNothingWhileEitherSideIsAway(String url) throws Exception {
        startBroker("tcp", 0);
        Map<String, String> settings = Map.of("url", url.formatted(address), "user", "u", "password", "secret");
        connector.configure(home, settings);
        awaitConnection();
        send("fovea.events", "a");
        assertThat(ledger.await(1)).containsExactly("jms/default CSV a");
        eventually(() -> assertThat(ledger.backlog).isFalse());

        broker.stop();
        eventually(() -> assertThat(ledger.backlog).isTrue());
        assertThat(BrokerRig.describe(connector).get(0)).startsWith("DEGRADED");
        startBroker("tcp", address.getPort());
        send("fovea.events.new", "b");
        assertThat(ledger.await(2)).endsWith("jms/new CSV b");

        connector.configure(home, Map.of("enabled", false));
        eventually(() -> assertThat(topics().getDurableSubscriptions().values()).noneMatch(each -> each.isActive()));
        send("fovea.events.newer", "c");
        connector.configure(home, settings);
        assertThat(ledger.await(3)).endsWith("jms/newer CSV c");
    }

    @Test
    void subscribesToMappedTopicsOnlyWhileTheyAreMappedAndUsesOtherNames() throws Exception {
        startBroker("tcp", 0);
        connector.configure(
                home,
                Map.of(
                        "url",
                        address,
                        "user",
                        "u",
                        "password",
                        "secret",
                        "events.topic",
                        "in",
                        "results.topic",
                        "out"));
        Files.writeString(home.resolve("mapping.json"), ConnectorTest.MAPPING);
        eventually(() -> assertThat(subscriptions()).containsOnly("in.>", "roof.*.power"));
        send("roof.3.power", "5");
        assertThat(ledger.await(1).get(0)).contains("\"node\":\"panel_3\",\"value\":5");
        try (JmsClient client = new JmsClient(address, "secret")) {
            MessageConsumer consumer = client.subscribe("out");
            connector.sinks().get(0).deliver(List.of(new OutputStore.Entry(1, Log.RESULTS, "i", "t", "{}")));
            assertThat(JmsClient.receive(consumer).getBody(String.class)).isEqualTo("{}");
        }
        Files.delete(home.resolve("mapping.json"));
        eventually(() -> assertThat(subscriptions()).containsOnly("in.>"));
    }

    @Test
    void readsAQueueOverTls() throws Exception {
        Certificates.create(home.resolve("broker.p12"));
        startBroker("ssl", 0);
        connector.configure(
                home,
                Map.of(
                        "url",
                        address,
                        "user",
                        "u",
                        "password",
                        "secret",
                        "events.queue",
                        "gathered",
                        "tls.truststore",
                        "broker.p12",
                        "tls.password",
                        Certificates.PASSWORD));
        try (JmsClient client = new JmsClient(URI.create("vm://external?create=false"), "secret")) {
            client.session()
                    .createProducer(client.session().createQueue("gathered"))
                    .send(client.session().createTextMessage("a"));
        }
        assertThat(ledger.await(1)).containsExactly("jms/default CSV a");
    }

    @Test
    void saysThatALoginIsWrongWithoutShowingIt() throws Exception {
        startBroker("tcp", 0);
        connector.configure(home, Map.of("url", address + "?jms.userName=u&jms.password=hush"));
        eventually(() -> assertThat(BrokerRig.describe(connector))
                .containsExactly("DEGRADED " + address + " cannot be used: User name [u] or password is invalid."));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "url | localhost | url must be like tcp://HOST:PORT, ssl://HOST:PORT or failover:(...)",
                "events.topic | a/b | events.topic must name one topic, like fovea.events, not \"a/b\"",
                "events.topic | fovea | results.topic and indications.topic must lie outside events.topic"
            })
    void namesABadSetting(String key, String value, String message) {
        connector.configure(home, Map.of(key, value));
        assertThat(BrokerRig.describe(connector))
                .containsExactly("DEGRADED org.fovea.jms: " + message + "; the connector is off until this is mended");
    }

    private void startBroker(String scheme, int port) throws Exception {
        broker = new BrokerService();
        broker.setBrokerName("external");
        broker.setUseJmx(false);
        broker.setUseShutdownHook(false);
        broker.setDataDirectoryFile(elsewhere.toFile());
        SimpleAuthenticationPlugin logins = new SimpleAuthenticationPlugin();
        logins.setUserPasswords(Map.of("u", "secret", "test", "secret"));
        logins.setUserGroups(Map.of());
        broker.setPlugins(new BrokerPlugin[] {logins});
        if (scheme.equals("ssl")) {
            char[] password = Certificates.PASSWORD.toCharArray();
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(KeyStore.getInstance(home.resolve("broker.p12").toFile(), password), password);
            broker.setSslContext(new SslContext(keys.getKeyManagers(), null, null));
        }
        int bound = broker.addConnector(scheme + "://127.0.0.1:" + port)
                .getConnectUri()
                .getPort();
        address = URI.create(scheme + "://127.0.0.1:" + bound);
        broker.start();
    }

    private void awaitConnection() {
        eventually(() -> assertThat(BrokerRig.describe(connector).get(0)).startsWith("OK connected to "));
    }

    private TopicRegion topics() {
        return (TopicRegion) ((RegionBroker) broker.getRegionBroker()).getTopicRegion();
    }

    private List<String> subscriptions() {
        return topics().getDurableSubscriptions().keySet().stream()
                .map(key -> key.getSubscriptionName())
                .toList();
    }

    private void send(String topic, String body) throws Exception {
        try (JmsClient client = new JmsClient(address, "secret")) {
            client.send(topic, body);
        }
    }
}
