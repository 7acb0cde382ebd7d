package org.fovea.broker.internal;

import java.util.ArrayList;
import java.util.List;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ActiveMQTopic;
import org.apache.activemq.filter.DestinationFilter;
import org.fovea.api.live.Topics;
import org.jspecify.annotations.Nullable;

/** Which topics are for events and which for output. While the connector is away, its last word holds. */
final class TopicRules {
    private @Nullable Topics connector;
    private Compiled compiled =
            new Compiled(List.of(Topics.EVENTS + ".>"), List.of(Topics.RESULTS, Topics.INDICATIONS));

    synchronized void follow(@Nullable Topics topics) {
        current();
        connector = topics;
    }

    /** Throws a SecurityException unless this is one event topic. */
    void checkEventTopic(ActiveMQDestination destination) {
        Compiled rules = current();
        boolean admitted = isOneTopic(destination)
                && !destination.isPattern()
                && !rules.outputs.contains(destination)
                && rules.inputs.stream().anyMatch(filter -> filter.matches(destination));
        if (!admitted) {
            throw new SecurityException(destination + " is not an event topic; send to the topic "
                    + rules.inbound.get(0).replace(".>", "") + ", one below it, or one that mapping.json names");
        }
    }

    /** The output topics that a subscription covers. Throws a SecurityException if a part of it covers none. */
    List<ActiveMQTopic> outputsOf(ActiveMQDestination subscribed) {
        Compiled rules = current();
        List<ActiveMQTopic> covered = new ArrayList<>();
        for (ActiveMQDestination part :
                subscribed.isComposite() ? List.of(subscribed.getCompositeDestinations()) : List.of(subscribed)) {
            DestinationFilter filter = DestinationFilter.parseFilter(part);
            if (!isOneTopic(part)
                    || !covered.addAll(
                            rules.outputs.stream().filter(filter::matches).toList())) {
                throw new SecurityException(
                        part + " cannot be read; subscribe to the topics " + String.join(" or ", rules.outbound));
            }
        }
        return covered;
    }

    private static boolean isOneTopic(ActiveMQDestination destination) {
        return destination.isTopic() && !destination.isTemporary() && !destination.isComposite();
    }

    private synchronized Compiled current() {
        if (connector != null) {
            List<String> inbound = connector.inbound();
            List<String> outbound = connector.outbound();
            if (!inbound.equals(compiled.inbound) || !outbound.equals(compiled.outbound)) {
                compiled = new Compiled(inbound, outbound);
            }
        }
        return compiled;
    }

    private static final class Compiled {
        private final List<String> inbound;
        private final List<String> outbound;
        private final List<DestinationFilter> inputs;
        private final List<ActiveMQTopic> outputs;

        Compiled(List<String> inbound, List<String> outbound) {
            this.inbound = inbound;
            this.outbound = outbound;
            inputs = inbound.stream()
                    .map(ActiveMQTopic::new)
                    .map(DestinationFilter::parseFilter)
                    .toList();
            outputs = outbound.stream().map(ActiveMQTopic::new).toList();
        }
    }
}
