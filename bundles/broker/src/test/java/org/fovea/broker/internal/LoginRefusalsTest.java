package org.fovea.broker.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.JMSSecurityException;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.BrokerPlugin;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.TransportConnection;
import org.apache.activemq.broker.TransportConnector;
import org.apache.activemq.command.ConnectionInfo;
import org.apache.activemq.transport.TransportFactory;
import org.junit.jupiter.api.Test;

class LoginRefusalsTest {
    private final CompletableFuture<Thread> refuser = new CompletableFuture<>();
    private final CompletableFuture<Boolean> startingAtRefusal = new CompletableFuture<>();

    @Test
    void givesTheReasonToALoginThatOvertakesTheStartOfItsConnection() throws Exception {
        BrokerService broker = new BrokerService();
        broker.setBrokerName("overtaken");
        broker.setPersistent(false);
        broker.setUseJmx(false);
        broker.setUseShutdownHook(false);
        broker.setPlugins(new BrokerPlugin[] {next -> watching(new LoginRefusals(refusing(next)))});
        TransportConnector connector = broker.addConnector(slowToStart());
        broker.start();
        try {
            assertThatThrownBy(() -> new JmsClient(connector.getConnectUri(), "guess"))
                    .isInstanceOf(JMSSecurityException.class)
                    .hasMessage("wrong token");
            assertThat(startingAtRefusal).isCompletedWithValue(false);
        } finally {
            broker.stop();
        }
    }

    /** Ends a start only once the refusal is held back, or has gone by. */
    private TransportConnector slowToStart() throws Exception {
        return new TransportConnector(TransportFactory.bind(URI.create("tcp://127.0.0.1:0"))) {
            @Override
            public void onStarted(TransportConnection connection) {
                while (!startingAtRefusal.isDone() && !isHeldBack()) {
                    letTheLoginRun(connection);
                }
                super.onStarted(connection);
            }
        };
    }

    private boolean isHeldBack() {
        return refuser.isDone() && refuser.join().getState() == Thread.State.TIMED_WAITING;
    }

    /** The login needs the connection's monitor, which the starting thread holds. */
    private static void letTheLoginRun(TransportConnection connection) {
        try {
            connection.wait(1);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private Broker refusing(Broker next) {
        return new BrokerFilter(next) {
            @Override
            public void addConnection(ConnectionContext context, ConnectionInfo info) {
                refuser.complete(Thread.currentThread());
                throw new SecurityException("wrong token");
            }
        };
    }

    private Broker watching(Broker next) {
        return new BrokerFilter(next) {
            @Override
            public void addConnection(ConnectionContext context, ConnectionInfo info) throws Exception {
                try {
                    super.addConnection(context, info);
                } finally {
                    startingAtRefusal.complete(((TransportConnection) context.getConnection()).isStarting());
                }
            }
        };
    }
}
