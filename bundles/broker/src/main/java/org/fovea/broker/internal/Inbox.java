package org.fovea.broker.internal;

import jakarta.jms.ResourceAllocationException;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.region.Destination;
import org.apache.activemq.command.ActiveMQQueue;
import org.fovea.api.live.Topics;
import org.jspecify.annotations.Nullable;

/** The events that the connector has yet to take, and whether there is room for more. */
final class Inbox {
    static final ActiveMQQueue QUEUE = new ActiveMQQueue(Topics.INBOX);

    private static final long LOOK_AGAIN_NANOS = Duration.ofMillis(20).toNanos();

    private final File folder;
    private final BrokerSettings settings;
    private volatile @Nullable Destination queue;

    Inbox(Path folder, BrokerSettings settings) {
        this.folder = folder.toFile();
        this.settings = settings;
    }

    void open(BrokerService broker) throws Exception {
        queue = broker.getDestination(QUEUE);
    }

    long messages() {
        Destination open = queue;
        return open == null ? 0 : open.getDestinationStatistics().getMessages().getCount();
    }

    /** Holds a sender while the inbox is full, and refuses it if that lasts or the disk is full. */
    void awaitRoom(BooleanSupplier senderGone) throws ResourceAllocationException {
        if (isDiskFull()) {
            throw refusal("the server's disk is full");
        }
        long start = System.nanoTime();
        while (isFull()) {
            if (senderGone.getAsBoolean()
                    || System.nanoTime() - start >= settings.pushBack().toNanos()) {
                throw refusal("too many events are waiting; try again later");
            }
            LockSupport.parkNanos(LOOK_AGAIN_NANOS);
        }
    }

    /** STOMP would send the stack trace to the client. */
    private static ResourceAllocationException refusal(String reason) {
        ResourceAllocationException refusal = new ResourceAllocationException(reason);
        refusal.setStackTrace(new StackTraceElement[0]);
        return refusal;
    }

    boolean isDiskFull() {
        return folder.getUsableSpace() < settings.reserveBytes();
    }

    boolean isFull() {
        Destination open = queue;
        return open != null
                && open.getMessageStore()
                                .getMessageStoreStatistics()
                                .getMessageSize()
                                .getTotalSize()
                        >= settings.maxBacklogBytes();
    }
}
