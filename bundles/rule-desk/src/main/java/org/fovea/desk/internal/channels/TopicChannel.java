package org.fovea.desk.internal.channels;

import java.io.IOException;
import java.util.function.Supplier;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.TopicPublishers;
import org.fovea.api.results.Log;
import org.fovea.desk.internal.actions.Action;
import org.jspecify.annotations.Nullable;

/** Publishes on a topic of the broker, through whichever JMS connector is there. */
final class TopicChannel implements Channel {
    private final String topic;
    private final Supplier<@Nullable TopicPublishers> connectors;
    private @Nullable TopicPublishers connector;
    private TopicPublishers.@Nullable Publication publication;

    TopicChannel(String topic, Supplier<@Nullable TopicPublishers> connectors) {
        this.topic = topic;
        this.connectors = connectors;
        connect();
    }

    @Override
    public void deliver(Action action) throws IOException, InterruptedException {
        TopicPublishers.Publication open = connect();
        if (open == null) {
            throw new IOException("the JMS connector is not running");
        }
        open.publish(new OutputStore.Entry(
                action.number(), Log.RESPONSES, action.id(), action.application(), action.json()));
    }

    /** Also before any action, so that viewers can subscribe. */
    synchronized TopicPublishers.@Nullable Publication connect() {
        TopicPublishers present = connectors.get();
        if (present == null || !present.equals(connector)) {
            close();
            publication = present == null ? null : present.open(topic);
            connector = present;
        }
        return publication;
    }

    @Override
    public synchronized void close() {
        if (publication != null) {
            publication.close();
        }
        publication = null;
        connector = null;
    }
}
