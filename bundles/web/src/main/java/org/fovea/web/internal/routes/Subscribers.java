package org.fovea.web.internal.routes;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.OutputStore.Entry;
import org.fovea.api.live.OutputStore.Filter;
import org.fovea.api.live.UnavailableException;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Slot;

/**
 * The clients of server-sent events. Each has a thread that reads the store at the client's own pace, so nothing is
 * queued for it, and a slow one holds up no one else.
 */
public final class Subscribers {
    private static final String TYPE = "text/event-stream";
    private static final int CHUNK = 200;
    /** How soon a quiet stream notices that the server stops. */
    private static final Duration GLANCE = Duration.ofMillis(250);

    private final Slot<OutputStore> store;
    private final int most;
    private final Semaphore places;
    private final Duration heartbeat;
    private volatile boolean stopping;

    public Subscribers(Services services, int most, Duration heartbeat) {
        this.store = services.output();
        this.most = most;
        this.places = new Semaphore(most);
        this.heartbeat = heartbeat;
    }

    /** Ends all streams. Their clients come back with the id they have reached. */
    public void stop() {
        stopping = true;
    }

    int count() {
        return most - places.availablePermits();
    }

    Reply subscribe(Exchange exchange, Filter filter, long after) {
        if (exchange.wantsHeadersOnly()) {
            return Reply.stream(TYPE, OutputStream::flush);
        }
        if (!places.tryAcquire()) {
            throw Problem.tryAgain(503, "busy", "all " + most + " streams are in use (stream.clients)", 5);
        }
        return Reply.stream(TYPE, out -> {
                    try {
                        follow(exchange, filter, after, out);
                    } finally {
                        places.release();
                    }
                })
                .header("X-Accel-Buffering", "no");
    }

    private void follow(Exchange exchange, Filter filter, long after, OutputStream out)
            throws IOException, InterruptedException {
        // The id lets a client that is cut off before its first event resume without a gap.
        send(out, "retry: 1000\nid: " + after + "\n\n");
        long position = after;
        long lastBeat = System.nanoTime();
        while (!stopping) {
            try {
                position = sendNext(filter, position, out);
            } catch (UnavailableException e) {
                return;
            }
            if (System.nanoTime() - lastBeat >= heartbeat.toNanos()) {
                if (!exchange.isStillAllowed()) {
                    return;
                }
                send(out, ": alive\n\n");
                lastBeat = System.nanoTime();
            }
        }
    }

    /** Returns the number up to which everything has been sent. */
    private long sendNext(Filter filter, long position, OutputStream out) throws IOException, InterruptedException {
        OutputStore output = store.get();
        long last = output.await(position, GLANCE);
        if (last <= position) {
            return position;
        }
        List<Entry> entries = output.read(position, filter, CHUNK);
        if (entries.isEmpty()) {
            return last;
        }
        StringBuilder events = new StringBuilder();
        for (Entry entry : entries) {
            events.append("id: ")
                    .append(entry.number())
                    .append("\ndata: ")
                    .append(entry.json())
                    .append("\n\n");
        }
        send(out, events.toString());
        long sent = entries.get(entries.size() - 1).number();
        return entries.size() < CHUNK ? Math.max(sent, last) : sent;
    }

    private static void send(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
