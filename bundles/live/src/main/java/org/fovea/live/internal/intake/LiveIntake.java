package org.fovea.live.internal.intake;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Flow;
import org.fovea.live.internal.shared.LiveSettings;
import org.fovea.live.internal.shared.Streams;
import org.fovea.live.internal.store.SetAsideTable;
import org.jspecify.annotations.Nullable;

/** Takes messages while there is room for them. It needs no manager to be there, once the knowledge has been loaded. */
public final class LiveIntake implements Intake {
    private final Core core;
    private final JournalWriter journal;
    private final Set<String> connectorsWithBacklog = ConcurrentHashMap.newKeySet();
    private final Map<Source, Integer> knocking = new ConcurrentHashMap<>();
    private final Set<Source> turnedAway = ConcurrentHashMap.newKeySet();
    private volatile boolean silent;

    public LiveIntake(Core core) {
        this.core = core;
        this.journal = new JournalWriter(core);
    }

    @Override
    public List<Receipt> submit(List<Submission> submissions) {
        Set<Source> senders = submissions.stream().map(Submission::source).collect(Collectors.toSet());
        senders.forEach(source -> knocking.merge(source, 1, Integer::sum));
        try {
            requireDisk();
            List<Arrival> arrivals = read(submissions);
            awaitRoom(arrivals);
            return journal.admit(arrivals);
        } catch (UnavailableException e) {
            turnedAway.addAll(senders);
            throw e;
        } finally {
            senders.forEach(
                    source -> knocking.computeIfPresent(source, (same, calls) -> calls == 1 ? null : calls - 1));
        }
    }

    private List<Arrival> read(List<Submission> submissions) {
        Streams streams = core.awaitStreams();
        try {
            return submissions.stream()
                    .map(submission -> Arrival.of(submission, streams))
                    .toList();
        } catch (LinkageError e) {
            // The reader outlives its bundle, and can load no more classes once that is refreshed.
            throw new UnavailableException(
                    UnavailableException.Cause.AWAY, "the event stream manager is being replaced");
        }
    }

    private void requireDisk() {
        if (isDiskLow()) {
            throw new UnavailableException(UnavailableException.Cause.NO_SPACE, diskLow());
        }
    }

    /** Stopping short of a full disk leaves room for the results of the events that were taken. */
    private boolean isDiskLow() {
        return !core.database().hasRoom(core.settings().diskReserve());
    }

    private String diskLow() {
        return "the disk has less than " + (core.settings().diskReserve() >> 20) + " MB free, so events are refused";
    }

    private void awaitRoom(List<Arrival> arrivals) {
        Flow flow = core.flow();
        LiveSettings settings = core.settings();
        long limit =
                flow.pending() < settings.pending() ? settings.pending() : pendingLimit(arrivals, settings.pending());
        if (!flow.await(() -> flow.backlog() < settings.backlog() && flow.pending() < limit, settings.patience())) {
            Flow.Obstacle obstacle = flow.obstacle();
            throw new UnavailableException(
                    UnavailableException.Cause.BUSY,
                    flow.pending() >= limit
                            ? flow.pending()
                                    + " events are waiting for the watermark; the slowest source must move it first"
                            : "processing is " + flow.backlog() + " events behind"
                                    + (obstacle == null ? "" : ": " + obstacle.message()));
        }
    }

    /** Only the slowest source can drain the queue, so it is never refused a message that moves it on. */
    private long pendingLimit(List<Arrival> arrivals, long usual) {
        return journal.ask(watermarks -> arrivals.stream()
                .filter(arrival -> !watermarks.isAhead(arrival.submission().source()))
                .mapToLong(arrival -> watermarks.wouldMove(arrival.submission().source(), arrival.newest())
                        ? Long.MAX_VALUE
                        : 2 * usual)
                .max()
                .orElse(usual));
    }

    @Override
    public long advanceTo(long time) {
        Instant latest = core.clock().instant().plus(core.settings().future());
        if (time > latest.toEpochMilli()) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of("time"),
                            "future-watermark",
                            Instant.ofEpochMilli(time) + " lies in the future")
                    .suggest("the watermark never moves back, so this would make every event late until then"));
        }
        journal.write(admission -> admission.declare(time));
        long watermark = core.flow().end().watermark();
        core.flow().awaitWork(() -> core.flow().told() >= watermark);
        return watermark;
    }

    @Override
    public void reportBacklog(String connector, boolean waiting) {
        if (waiting) {
            connectorsWithBacklog.add(connector);
        } else {
            connectorsWithBacklog.remove(connector);
        }
    }

    @Override
    public void endSource(Source source) {
        journal.write(admission -> admission.end(source));
    }

    @Override
    public List<SetAside> setAside(long after, int limit) {
        return core.database().read(sql -> SetAsideTable.read(sql, after, limit));
    }

    /** Lets the wall clock take effect. A source that the runtime kept waiting has not been silent. */
    public void tick() {
        Set<Source> refused = Set.copyOf(turnedAway);
        turnedAway.removeAll(refused);
        // The backlog of an ordered connector may be stuck behind a message that only the watermark can make room for.
        boolean hasRoom = core.flow().pending() < core.settings().pending();
        Predicate<Source> hasBacklog = source -> (hasRoom && connectorsWithBacklog.contains(source.connector()))
                || knocking.containsKey(source)
                || refused.contains(source);
        journal.write(admission -> admission.tick(hasBacklog));
        silent = journal.ask(Watermarks::isSilent);
    }

    public List<Monitor.SourceStatus> sources() {
        return journal.ask(watermarks -> watermarks.describe(core.clock().millis()));
    }

    public Map<SetAside.Kind, Long> setAsideCounts() {
        return journal.setAside();
    }

    /** Why events are being refused, if they are. */
    public @Nullable String diskFault() {
        return isDiskLow() ? diskLow() : core.database().recentFault();
    }

    /** Whether time had begun, and every source has fallen idle. */
    public boolean isSilent() {
        return silent;
    }
}
