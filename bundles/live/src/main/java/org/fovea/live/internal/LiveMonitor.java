package org.fovea.live.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Monitor;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.ProcessingState;
import org.fovea.live.internal.intake.LiveIntake;
import org.fovea.live.internal.output.Deliveries;
import org.fovea.live.internal.run.Supervisor;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Flow;
import org.fovea.live.internal.shared.LiveSettings;
import org.fovea.live.internal.shared.Streams;
import org.fovea.live.internal.shared.Tally;
import org.fovea.live.internal.store.SituationTable;
import org.jspecify.annotations.Nullable;

/** Gathers the figures and the health of a server's parts. */
final class LiveMonitor implements Monitor, HealthCheck {
    private final Core core;
    private final LiveIntake intake;
    private final Supervisor supervisor;
    private final Deliveries deliveries;
    private final long totalAtStart;

    LiveMonitor(Core core, LiveIntake intake, Supervisor supervisor, Deliveries deliveries) {
        this.core = core;
        this.intake = intake;
        this.supervisor = supervisor;
        this.deliveries = deliveries;
        this.totalAtStart = core.flow().end().total();
    }

    @Override
    public Statistics statistics() {
        Flow flow = core.flow();
        Tally tally = core.tally();
        return new Statistics(
                flow.end().total() - totalAtStart,
                intake.setAsideCounts(),
                ifStarted(flow.end().watermark()),
                ifStarted(flow.told()),
                flow.backlog(),
                flow.pending(),
                intake.sources(),
                core.database().read(SituationTable::countLive).values().stream()
                        .mapToInt(Integer::intValue)
                        .sum(),
                tally.iterations(),
                tally.lines(),
                tally.problems(),
                tally.stages(),
                deliveries.undelivered(),
                tally.snapshots(),
                core.database().bytes());
    }

    private static @Nullable Long ifStarted(long watermark) {
        return watermark == ProcessingState.NOT_STARTED ? null : watermark;
    }

    @Override
    public List<Stream> streams(String containing, int offset, int limit) {
        Streams streams = core.board().streams();
        if (streams == null) {
            return List.of();
        }
        StreamCatalog catalog = streams.catalog();
        return IntStream.range(0, catalog.size())
                .filter(stream -> catalog.node(stream).contains(containing))
                .boxed()
                .sorted(Comparator.<Integer, String>comparing(catalog::node, NaturalOrder::compare)
                        .thenComparing(catalog::measurement))
                .skip(offset)
                .limit(limit)
                .map(stream -> streams.latest().describe(catalog, stream))
                .toList();
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(List.of(processing(), store(), time()));
        core.settings()
                .problems()
                .forEach(problem -> findings.add(degraded("settings", LiveSettings.PID + ": " + problem)));
        core.board().setup().slots().values().stream()
                .filter(slot -> slot.reason() != null)
                .forEach(slot -> findings.add(degraded(
                        "templates",
                        slot.name() + " is " + slot.status().name().toLowerCase(Locale.ROOT) + ": " + slot.reason())));
        core.board().setup().programs().values().stream()
                .filter(slot -> slot.reason() != null)
                .forEach(slot -> findings.add(degraded(
                        "programs",
                        slot.name() + " is " + slot.status().name().toLowerCase(Locale.ROOT) + ": " + slot.reason())));
        deliveries
                .faults()
                .forEach((sink, fault) -> findings.add(
                        degraded("delivery", sink + " cannot be reached, and will get its output later: " + fault)));
        if (supervisor.hungThreads() > 0) {
            findings.add(degraded("watchdog", "a template that hung still occupies a thread; only a restart ends it"));
        }
        return findings;
    }

    private Finding processing() {
        Flow.Obstacle obstacle = core.flow().obstacle();
        if (!supervisor.hasStarted()) {
            return new Finding(
                    "processing", Level.DOWN, obstacle == null ? "recovering from the store" : obstacle.message());
        }
        return obstacle == null
                ? new Finding("processing", Level.OK, "running")
                : degraded("processing", obstacle.message());
    }

    private Finding store() {
        String fault = intake.diskFault();
        return fault == null
                ? new Finding("store", Level.OK, "taking events")
                : new Finding("store", Level.DOWN, fault);
    }

    private Finding time() {
        if (!intake.isSilent()) {
            return new Finding(
                    "watermark",
                    Level.OK,
                    ifStarted(core.flow().end().watermark()) == null
                            ? "no event has come yet"
                            : "following the sources");
        }
        return degraded(
                "watermark",
                "all sources are silent, so time "
                        + (core.settings().advanceWhenSilent() ? "follows the wall clock" : "holds"));
    }

    private static Finding degraded(String part, String message) {
        return new Finding(part, Level.DEGRADED, message);
    }
}
