package org.fovea.flink.link;

import java.io.IOException;
import java.util.function.Consumer;
import org.apache.activemq.command.ActiveMQTopic;
import org.jspecify.annotations.Nullable;

/** Over two topics of a broker, which need not store anything. */
public record BrokerRoute(Broker broker, String name) implements Route {
    @Override
    public Link open(End end, @Nullable Consumer<byte[]> receiver) throws IOException {
        return BrokerLink.open(broker, topicTo(end.other()), topicTo(end), receiver, end == End.DRIVER);
    }

    private ActiveMQTopic topicTo(End end) {
        return new ActiveMQTopic("fovea.flink." + name + (end == End.JOB ? ".requests" : ".replies"));
    }
}
