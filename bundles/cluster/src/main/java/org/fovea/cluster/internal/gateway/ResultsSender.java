package org.fovea.cluster.internal.gateway;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.fovea.api.live.OutputCopies;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.link.Calls;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Sends a coordinator's output to the results node. A batch counts as delivered once that node has stored it. */
@Component(
        immediate = true,
        service = {OutputSink.class, ResultsSender.class})
public final class ResultsSender implements OutputSink {
    private static final String NAME = "cluster";
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Calls calls;
    private final OutputStore store;
    private final OutputCopies copies;
    private long delivered;

    @Activate
    public ResultsSender(
            @Reference(target = "(" + Node.DOES + "=send-results)") Node node,
            @Reference OutputStore store,
            @Reference OutputCopies copies) {
        this.calls = node.calls();
        this.store = store;
        this.copies = copies;
        this.delivered = store.delivered(NAME);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Set<Log> logs() {
        return Set.of(Log.values());
    }

    @Override
    public void deliver(List<OutputStore.Entry> entries) {
        long last = entries.get(entries.size() - 1).number();
        calls.call(
                        Lines.TOPIC,
                        Lines.FORMAT.write(new Lines(copies.read(entries.get(0).number(), last))))
                .await();
        synchronized (this) {
            delivered = last;
            notifyAll();
        }
    }

    /** Waits for the output so far to arrive, but not for long: an absent results node must hold up no events. */
    synchronized void awaitDelivery() {
        long last = store.last();
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            while (delivered < last && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
