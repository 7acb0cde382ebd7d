package org.fovea.api.live;

import java.io.IOException;

/** Service: further output topics on the broker that the JMS connector uses. Any thread. */
public interface TopicPublishers {
    /** Viewers may read the topic while it is open. An IllegalArgumentException says why a name cannot be used. */
    Publication open(String topic);

    /** One topic. */
    interface Publication extends AutoCloseable {
        /** Returns once the broker has the entry, as a persistent message like those of results. */
        void publish(OutputStore.Entry entry) throws IOException, InterruptedException;

        @Override
        void close();
    }
}
