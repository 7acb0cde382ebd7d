package org.fovea.web.internal.http;

import java.time.Duration;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;

/**
 * Discards the unread body of a request that has been answered, without holding a thread. Many clients send all before
 * they read, and would see a broken pipe in place of the refusal.
 */
final class Leftovers implements Runnable {
    private static final Duration LONGEST = Duration.ofSeconds(30);

    private final Request request;
    private final Callback done;
    private final long began = System.nanoTime();

    private Leftovers(Request request, Callback done) {
        this.request = request;
        this.done = done;
    }

    /** A callback for the answer, which completes the given one once the body is gone. */
    static Callback discardedBefore(Callback done, Request request) {
        // A client that asks before it sends does read an early answer.
        return request.getHeaders().contains(HttpHeader.EXPECT)
                ? done
                : Callback.from(() -> new Leftovers(request, done).run(), done::failed);
    }

    @Override
    public void run() {
        for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
            boolean over = chunk.isLast() || Content.Chunk.isFailure(chunk);
            chunk.release();
            if (over || System.nanoTime() - began > LONGEST.toNanos()) {
                done.succeeded();
                return;
            }
        }
        request.demand(this);
    }
}
