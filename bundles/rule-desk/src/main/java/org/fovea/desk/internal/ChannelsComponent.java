package org.fovea.desk.internal;

import java.util.concurrent.atomic.AtomicReference;
import org.fovea.api.http.HttpPoster;
import org.fovea.api.live.Home;
import org.fovea.api.live.TopicPublishers;
import org.fovea.desk.internal.channels.Channels;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** Holds the channels, which outlast restarts of the JMS connector. */
@Component(service = ChannelsComponent.class)
public final class ChannelsComponent {
    private final AtomicReference<@Nullable TopicPublishers> connector = new AtomicReference<>();
    private final Channels channels;

    @Activate
    public ChannelsComponent(@Reference Home home, @Reference HttpPoster poster) {
        channels = new Channels(home.path(), poster, connector::get);
    }

    Channels channels() {
        return channels;
    }

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    void setConnector(TopicPublishers arrived) {
        connector.set(arrived);
        channels.reconnect();
    }

    void unsetConnector(TopicPublishers gone) {
        connector.compareAndSet(gone, null);
    }

    @Deactivate
    void stop() {
        channels.close();
    }
}
