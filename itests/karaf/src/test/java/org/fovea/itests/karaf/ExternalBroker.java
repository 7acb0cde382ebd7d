package org.fovea.itests.karaf;

import static org.ops4j.pax.exam.CoreOptions.composite;
import static org.ops4j.pax.exam.CoreOptions.systemProperty;

import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.TransportConnector;
import org.ops4j.pax.exam.Option;

/** A plain ActiveMQ outside the Karaf under test, in the JVM that starts it. It ends with that JVM. */
final class ExternalBroker {
    static final String JMS_PORT = "broker.jms.port";
    static final String STOMP_PORT = "broker.stomp.port";

    private static Option ports;

    private ExternalBroker() {}

    /** Tells the Karaf its ports. JUnit may ask for a configuration more than once. */
    static synchronized Option start() throws Exception {
        if (ports == null) {
            BrokerService broker = new BrokerService();
            broker.setPersistent(false);
            broker.setUseJmx(false);
            TransportConnector jms = broker.addConnector("tcp://127.0.0.1:0");
            TransportConnector stomp = broker.addConnector("stomp://127.0.0.1:0");
            broker.start();
            ports = composite(port(JMS_PORT, jms), port(STOMP_PORT, stomp));
        }
        return ports;
    }

    private static Option port(String property, TransportConnector connector) throws Exception {
        return systemProperty(property)
                .value(Integer.toString(connector.getServer().getSocketAddress().getPort()));
    }
}
