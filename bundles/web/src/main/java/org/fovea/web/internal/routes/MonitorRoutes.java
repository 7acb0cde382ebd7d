package org.fovea.web.internal.routes;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Monitor.SourceStatus;
import org.fovea.api.live.Monitor.Statistics;
import org.fovea.api.model.Times;
import org.fovea.api.results.Log;
import org.fovea.api.results.RunSummary;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;

/** The runtime in figures, as JSON. */
public final class MonitorRoutes {
    private final Slot<Monitor> monitor;

    public MonitorRoutes(Services services) {
        this.monitor = services.monitor();
    }

    public List<Route> routes() {
        return List.of(
                Route.view(
                        "/api/statistics",
                        exchange -> Reply.json(200, view(monitor.get().statistics()))),
                Route.view(
                        "/api/sources",
                        exchange -> Reply.list(monitor.get().statistics().sources(), MonitorRoutes::view)),
                Route.view("/api/streams", this::streams, "node", "silent", "offset", "limit"));
    }

    private Reply streams(Exchange exchange) {
        String node = exchange.query().text("node").orElse("");
        Optional<Duration> silent = exchange.query().duration("silent");
        return Paging.byOffset(
                exchange,
                (offset, limit) -> silent.isPresent()
                        ? silentStreams(node, silent.get())
                                .skip(offset)
                                .limit(limit)
                                .toList()
                        : monitor.get().streams(node, (int) offset, limit),
                stream -> new Json()
                        .with("node", stream.node())
                        .with("measurement", stream.measurement())
                        .withSeconds("time", stream.time())
                        .with("value", stream.value()));
    }

    /** Those that have had no event for so long, in event time. */
    private Stream<Monitor.Stream> silentStreams(String node, Duration silence) {
        long since = Objects.requireNonNullElse(monitor.get().statistics().processed(), 0L) - silence.toMillis();
        return monitor.get().streams(node, 0, Integer.MAX_VALUE).stream()
                .filter(stream -> stream.time() == null || stream.time() < since);
    }

    private static Json view(Statistics statistics) {
        Json stages = new Json();
        new TreeMap<>(statistics.stages()).forEach((stage, time) -> stages.withSeconds(stage, time.toMillis()));
        return new Json()
                .with("accepted", statistics.accepted())
                .with("setAside", counts(Intake.SetAside.Kind.values(), statistics.setAside()))
                .withSeconds("watermark", statistics.watermark())
                .withSeconds("processed", statistics.processed())
                .with("backlog", statistics.backlog())
                .with("pending", statistics.pending())
                .with("sources", statistics.sources().size())
                .with("liveSituations", statistics.liveSituations())
                .with("iterations", statistics.iterations())
                .with("outputs", counts(Log.values(), statistics.outputs()))
                .with(
                        "problems",
                        statistics.problems().stream().map(MonitorRoutes::view).toList())
                .with("seconds", stages)
                .with("undelivered", new TreeMap<>(statistics.undelivered()))
                .with("snapshots", statistics.snapshots())
                .with("storeBytes", statistics.storeBytes());
    }

    /** With a zero for each that has not occurred, so that no reader meets a gap. */
    static <K extends Enum<K>> Map<String, Long> counts(K[] keys, Map<K, Long> counts) {
        Map<String, Long> all = new LinkedHashMap<>();
        for (K key : keys) {
            all.put(Json.word(key), counts.getOrDefault(key, 0L));
        }
        return all;
    }

    private static Json view(RunSummary.FoldedProblem problem) {
        return new Json()
                .with("template", problem.first().template())
                .with("phase", problem.first().phase())
                .withSeconds("time", problem.first().time())
                .with("message", problem.first().message())
                .with("count", problem.count());
    }

    private static Json view(SourceStatus source) {
        return new Json()
                .with("connector", source.source().connector())
                .with("name", source.source().name())
                .withSeconds(
                        "newest", Math.abs((double) source.newest()) > (double) Times.LIMIT ? null : source.newest())
                .withSeconds("silent", source.silent().toMillis())
                .with("idle", source.idle());
    }
}
