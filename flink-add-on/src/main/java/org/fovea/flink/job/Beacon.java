package org.fovea.flink.job;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.fovea.flink.internal.protocol.Reply;
import org.fovea.flink.link.Link;
import org.fovea.flink.link.Route;
import org.fovea.flink.link.Ticker;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells Fovea that an operator is at some long work, beside the job's own flow. Fovea can then tell slow work from a
 * job that is gone, and a template that hangs from both.
 */
final class Beacon implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Beacon.class);

    private final Route route;
    private final Ticker ticker = new Ticker("fovea-beacon");
    private volatile Reply.@Nullable Busy present;
    private Reply.@Nullable Busy seen;
    private @Nullable Link link;

    Beacon(Route route) {
        this.route = route;
        ticker.every(Duration.ofMillis(300), this::tick);
    }

    void work(long step) {
        present = new Reply.Busy(step);
    }

    void rest() {
        present = null;
    }

    private void tick() {
        Reply.Busy before = seen;
        seen = present;
        try {
            if (before != null && before.equals(seen)) {
                link = link == null ? route.open(Route.End.JOB, null) : link;
                link.send(before.toBytes());
            }
        } catch (IOException e) {
            LOG.debug("the next tick tries again", e);
        }
    }

    @Override
    public void close() {
        rest();
        ticker.soon(() -> Optional.ofNullable(link).ifPresent(Link::close));
        ticker.close();
    }
}
