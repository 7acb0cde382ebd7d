package org.fovea.itests.serve;

import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.activemq.broker.BrokerService;
import org.fovea.broker.internal.JmsClient;

/** A stock ActiveMQ on KahaDB, with a durable subscriber in the same process that only acknowledges. */
final class BareBroker implements AutoCloseable {
    private final BrokerService broker = new BrokerService();
    private final AtomicLong received = new AtomicLong();
    private final URI address;
    private final JmsClient subscriber;

    BareBroker(Path folder, String topic) throws Exception {
        broker.setBrokerName("bare");
        broker.setUseJmx(false);
        broker.setUseShutdownHook(false);
        broker.setAdvisorySupport(false);
        broker.setDataDirectoryFile(folder.toFile());
        address = URI.create("tcp://127.0.0.1:"
                + broker.addConnector("tcp://127.0.0.1:0").getConnectUri().getPort());
        broker.start();
        subscriber = new JmsClient(new ActiveMQConnectionFactory("vm://bare?create=false"), "bare");
        Session session = subscriber.session();
        MessageConsumer consumer = session.createDurableSubscriber(session.createTopic(topic), "all");
        consumer.setMessageListener(message -> received.incrementAndGet());
    }

    URI address() {
        return address;
    }

    long received() {
        return received.get();
    }

    @Override
    public void close() throws Exception {
        subscriber.close();
        broker.stop();
    }
}
