package org.fovea.broker.internal;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Topics;

/** The embedded broker on free ports, with one account for each role, whose token is the role's name. */
public final class BrokerRig implements AutoCloseable, Accounts {
    private final Map<String, Account> accounts = new ConcurrentHashMap<>(Map.of(
            "producer", new Account("feed", Set.of(Role.PRODUCER), "feed"),
            "viewer", new Account("desk", Set.of(Role.VIEWER), "desk"),
            "administrator", new Account("admin", Set.of(Role.ADMINISTRATOR), "admin")));
    private final EmbeddedBroker broker = new EmbeddedBroker(() -> this, endpoints -> {});
    private final Path home;

    /** The settings are keys and values in turn. */
    public BrokerRig(Path home, String... settings) {
        this.home = home;
        configure(settings);
    }

    public void configure(String... settings) {
        Map<String, String> all = new HashMap<>(Map.of("jms.port", "0", "stomp.port", "0", "mqtt.port", "0"));
        for (int i = 0; i < settings.length; i += 2) {
            all.put(settings[i], settings[i + 1]);
        }
        broker.configure(home, all).join();
    }

    public void restart() {
        configure("enabled", "false");
        configure();
    }

    public EmbeddedBroker broker() {
        return broker;
    }

    public URI address(String protocol) {
        return broker.endpoints().stream()
                .filter(endpoint -> endpoint.protocol().equals(protocol))
                .findFirst()
                .orElseThrow(() -> new AssertionError(broker.check()))
                .address();
    }

    public List<String> health() {
        return describe(broker);
    }

    public static List<String> describe(HealthCheck part) {
        return part.check().stream()
                .map(finding -> finding.level() + " " + finding.message())
                .toList();
    }

    void revoke(String token) {
        accounts.remove(token);
    }

    /** Takes everything out of the inbox. */
    List<Message> drain() throws JMSException {
        try (JmsClient server = new JmsClient(broker.connectionFactory(), null)) {
            var inbox = server.session().createQueue(Topics.INBOX);
            server.session().createProducer(inbox).send(server.session().createTextMessage("the end"));
            MessageConsumer consumer = server.session().createConsumer(inbox);
            List<Message> messages = new ArrayList<>();
            for (Message next = JmsClient.receive(consumer);
                    !text(next).equals("the end");
                    next = JmsClient.receive(consumer)) {
                messages.add(next);
            }
            return messages;
        }
    }

    List<String> drainTexts() throws JMSException {
        List<String> texts = new ArrayList<>();
        for (Message message : drain()) {
            texts.add(text(message));
        }
        return texts;
    }

    private static String text(Message message) throws JMSException {
        if (message instanceof BytesMessage bytes) {
            bytes.reset();
            byte[] body = new byte[(int) bytes.getBodyLength()];
            bytes.readBytes(body);
            return new String(body, StandardCharsets.UTF_8);
        }
        return message.getBody(String.class);
    }

    @Override
    public List<Account> all() {
        throw new UnsupportedOperationException("the broker never lists accounts");
    }

    @Override
    public Optional<Account> byToken(String token) {
        return Optional.ofNullable(accounts.get(token));
    }

    @Override
    public Optional<Account> byLogin(String name, String password) {
        return byToken(password);
    }

    @Override
    public void close() {
        broker.close();
    }

    /** A broker for a test to kill. Prints its addresses, and runs until its input ends. */
    public static void main(String[] arguments) throws IOException {
        try (BrokerRig rig = new BrokerRig(Path.of(arguments[0]))) {
            System.out.println(rig.address("jms") + " " + rig.address("stomp") + " " + rig.address("mqtt"));
            System.in.readAllBytes();
        }
    }
}
