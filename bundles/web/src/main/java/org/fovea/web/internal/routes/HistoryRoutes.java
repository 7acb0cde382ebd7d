package org.fovea.web.internal.routes;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;
import org.jspecify.annotations.Nullable;

/** What the stored events of a span say: their readings, and how few of them phase 3 needed. */
public final class HistoryRoutes {
    private static final int MOST_EVENTS =
            (int) Math.min(2_000_000, Runtime.getRuntime().maxMemory() / 2000);
    private static final int USUAL_POINTS = 1000;
    private static final int AT_ONCE = 2;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Slot<StoredEvents> stored;
    private final Slot<OutputStore> output;
    private final Semaphore places = new Semaphore(AT_ONCE, true);

    public HistoryRoutes(Services services) {
        this.stored = services.events();
        this.output = services.output();
    }

    public List<Route> routes() {
        return List.of(
                Route.view("/api/readings", this::readings, "node", "from", "to", "points"),
                Route.view("/api/funnel", this::funnel, "from", "to", "after"));
    }

    private Reply readings(Exchange exchange) {
        String node = exchange.query().text("node").orElse(null);
        int points = exchange.query()
                .number("points", 1, Paging.MOST)
                .map(Long::intValue)
                .orElse(USUAL_POINTS);
        return answer(exchange, node, (extract, json) -> json.with("series", Series.of(extract, points, node != null)));
    }

    private Reply funnel(Exchange exchange) {
        long after = Paging.after(exchange);
        return answer(
                exchange,
                null,
                (extract, json) -> new Funnel(extract, stored.get().templates()).count(output.get(), after, json));
    }

    /** Only a few extracts are in memory at once, however many people are looking. */
    private Reply answer(Exchange exchange, @Nullable String node, BiFunction<StoredEvents.Extract, Json, Json> view) {
        TimeFrame span = exchange.query().span();
        enter();
        try {
            StoredEvents.Extract extract = stored.get().read(span, node, MOST_EVENTS);
            Json json = new Json()
                    .withSeconds("from", given(extract.span().start()))
                    .withSeconds("to", given(extract.span().end()))
                    .with("shortened", extract.shortened())
                    .with("events", extract.events().size());
            return Reply.json(200, view.apply(extract, json));
        } finally {
            places.release();
        }
    }

    private static @Nullable Long given(long time) {
        return time == -Times.LIMIT ? null : time;
    }

    private void enter() {
        try {
            if (places.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Problem.tryAgain(503, "busy", "others are reading the history", 1);
    }
}
