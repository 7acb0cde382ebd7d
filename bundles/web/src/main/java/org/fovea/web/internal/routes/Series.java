package org.fovea.web.internal.routes;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.StoredEvents;
import org.fovea.web.internal.http.Json;
import org.jspecify.annotations.Nullable;

/** One stream's readings, with only a few from each of the equal parts into which their time is cut. */
final class Series {
    /** Of one answer, unless it has more streams than that. */
    private static final int MOST_READINGS = 300_000;

    private final EventBatch events;
    private final boolean extremes;
    private final List<Integer> kept = new ArrayList<>();
    private long part = -1;
    private int least;
    private int greatest;
    private int newest;

    private Series(EventBatch events, boolean extremes) {
        this.events = events;
        this.extremes = extremes;
    }

    /** Each part gives its newest reading, and with {@code extremes} its least and greatest too. */
    static List<Json> of(StoredEvents.Extract extract, int points, boolean extremes) {
        EventBatch events = extract.events();
        if (events.size() == 0) {
            return List.of();
        }
        long streams =
                IntStream.range(0, events.size()).map(events::stream).distinct().count();
        long parts = Math.max(1, Math.min(points, MOST_READINGS / streams));
        long width = (events.time(events.size() - 1) - events.time(0)) / parts + 1;
        StreamCatalog catalog = extract.knowledge().streams();
        @Nullable Series[] all = new Series[catalog.size()];
        for (int i = 0; i < events.size(); i++) {
            Series series = Objects.requireNonNullElseGet(all[events.stream(i)], () -> new Series(events, extremes));
            all[events.stream(i)] = series;
            series.add(i, (events.time(i) - events.time(0)) / width);
        }
        return Stream.of(all)
                .filter(Objects::nonNull)
                .map(series -> series.json(catalog))
                .toList();
    }

    private void add(int index, long itsPart) {
        if (itsPart != part) {
            endPart();
            part = itsPart;
            least = index;
            greatest = index;
        }
        least = events.value(index) < events.value(least) ? index : least;
        greatest = events.value(index) > events.value(greatest) ? index : greatest;
        newest = index;
    }

    private void endPart() {
        if (part >= 0) {
            kept.addAll(extremes ? new TreeSet<>(List.of(least, greatest, newest)) : List.of(newest));
        }
    }

    private Json json(StreamCatalog catalog) {
        endPart();
        return new Json()
                .with("node", catalog.node(events.stream(newest)))
                .with("measurement", catalog.measurement(events.stream(newest)))
                .with(
                        "times",
                        kept.stream()
                                .map(index -> Json.seconds(events.time(index)))
                                .toList())
                .with("values", kept.stream().map(this::value).toList());
    }

    /** Null for a record without a number. */
    private @Nullable Object value(int index) {
        if (Double.isFinite(events.value(index))) {
            return events.value(index);
        }
        return events.payload(index) instanceof String text ? text : null;
    }
}
