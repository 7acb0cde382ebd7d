package org.fovea.web.internal.routes;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Monitor.SourceStatus;
import org.fovea.api.live.Monitor.Statistics;
import org.fovea.api.model.Times;
import org.fovea.api.results.Log;
import org.fovea.api.results.RunSummary;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;
import org.jspecify.annotations.Nullable;

/** The runtime in figures, for Prometheus. */
public final class MetricsRoutes {
    private final Slot<Monitor> monitor;
    private final HealthRoutes health;
    private final Subscribers subscribers;
    private final Clock clock;

    public MetricsRoutes(Services services, HealthRoutes health, Subscribers subscribers, Clock clock) {
        this.monitor = services.monitor();
        this.health = health;
        this.subscribers = subscribers;
        this.clock = clock;
    }

    public List<Route> routes() {
        return List.of(Route.view("/metrics", exchange -> metrics()));
    }

    private Reply metrics() {
        Statistics statistics = monitor.get().statistics();
        Exposition out = new Exposition();
        int level = switch (HealthRoutes.worst(health.findings())) {
            case OK -> 0;
            case DEGRADED -> 1;
            case DOWN -> 2;
        };
        out.add("fovea_health", "0 if all is well, 1 if degraded, 2 if down.", level);
        events(out, statistics);
        time(out, statistics);
        work(out, statistics);
        out.add("fovea_stream_clients", "Clients of server-sent events.", subscribers.count());
        machine(out);
        return Reply.bytes(200, Exposition.TYPE, out.bytes());
    }

    private static void events(Exposition out, Statistics statistics) {
        out.add("fovea_events_accepted_total", "Events taken and stored.", statistics.accepted());
        out.add(
                "fovea_events_rejected_total",
                "Events and messages set aside.",
                "reason",
                MonitorRoutes.counts(Intake.SetAside.Kind.values(), statistics.setAside()));
        out.add(
                "fovea_queue_depth",
                "Events that wait for processing (backlog) or for the watermark (pending).",
                "queue",
                Map.of("backlog", statistics.backlog(), "pending", statistics.pending()));
        long idle = statistics.sources().stream().filter(SourceStatus::idle).count();
        out.add(
                "fovea_sources",
                "Sources of events.",
                "state",
                Map.of("idle", idle, "active", statistics.sources().size() - idle));
    }

    private void time(Exposition out, Statistics statistics) {
        Long watermark = statistics.watermark();
        Long processed = statistics.processed();
        out.add("fovea_watermark_seconds", "The event time before which nothing more is taken.", seconds(watermark));
        out.add(
                "fovea_watermark_lag_seconds",
                "How far the watermark is behind the wall clock.",
                watermark == null ? null : seconds(clock.millis() - watermark));
        out.add(
                "fovea_processing_lag_seconds",
                "How far the finished work is behind the watermark, in event time.",
                watermark == null || processed == null ? null : seconds(watermark - processed));
    }

    private static void work(Exposition out, Statistics statistics) {
        Map<String, Double> stages = new HashMap<>();
        statistics.stages().forEach((stage, time) -> stages.put(stage, time.toNanos() / 1e9));
        out.add("fovea_situations_live", "Situations that have not ended.", statistics.liveSituations());
        out.add("fovea_iterations_total", "Iterations run.", statistics.iterations());
        out.add("fovea_iteration_seconds_total", "Time spent in iterations.", stages.getOrDefault("focus", 0.0));
        out.add("fovea_stage_seconds_total", "Time spent in each stage.", "stage", stages);
        out.add(
                "fovea_template_errors_total",
                "Errors in templates' code.",
                statistics.problems().stream()
                        .mapToLong(RunSummary.FoldedProblem::count)
                        .sum());
        out.add(
                "fovea_output_lines_total",
                "Lines written.",
                "log",
                MonitorRoutes.counts(Log.values(), statistics.outputs()));
        out.add(
                "fovea_output_undelivered",
                "Entries beyond a receiver's position.",
                "receiver",
                statistics.undelivered());
        out.add("fovea_snapshots_total", "Snapshots taken.", statistics.snapshots());
        out.add("fovea_store_bytes", "The size of the store.", statistics.storeBytes());
    }

    private static void machine(Exposition out) {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        out.add(
                "jvm_memory_used_bytes",
                "Memory in use.",
                "area",
                Map.of(
                        "heap",
                        memory.getHeapMemoryUsage().getUsed(),
                        "nonheap",
                        memory.getNonHeapMemoryUsage().getUsed()));
        out.add(
                "jvm_memory_max_bytes",
                "The most memory there can be.",
                "area",
                Map.of("heap", Runtime.getRuntime().maxMemory()));
        Map<String, Double> collections = new HashMap<>();
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            collections.put(collector.getName(), collector.getCollectionTime() / 1e3);
        }
        out.add("jvm_gc_seconds_total", "Time spent collecting garbage.", "gc", collections);
        out.add(
                "jvm_classes_currently_loaded",
                "Classes loaded.",
                ManagementFactory.getClassLoadingMXBean().getLoadedClassCount());
        out.add(
                "jvm_threads_current",
                "Live threads.",
                ManagementFactory.getThreadMXBean().getThreadCount());
        out.add(
                "process_start_time_seconds",
                "When the process started.",
                seconds(ManagementFactory.getRuntimeMXBean().getStartTime()));
    }

    private static @Nullable Number seconds(@Nullable Long millis) {
        return millis == null ? null : Times.seconds(millis);
    }
}
