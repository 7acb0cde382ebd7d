package org.fovea.live.internal.intake;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.ProcessingState;
import org.fovea.live.internal.shared.LiveSettings;
import org.jspecify.annotations.Nullable;

/** Works out the watermark from the sources. It is handed the wall clock's time. One thread. */
final class Watermarks {
    private static final int IDLE_KEPT = 1_000;

    private final Map<Intake.Source, Heard> active = new HashMap<>();
    private final NavigableSet<Heard> slowestFirst = new TreeSet<>(Comparator.comparingLong(Heard::newest)
            .thenComparing(heard -> heard.source().connector())
            .thenComparing(heard -> heard.source().name()));
    private final Map<Intake.Source, Heard> idle = new LinkedHashMap<>();
    private long watermark;
    private long lastTick;

    private record Heard(Intake.Source source, long newest, long at) {}

    /** The sources get a whole idle time from now, since they could not be heard while the runtime was down. */
    Watermarks(long watermark, Map<Intake.Source, Long> newest, long now) {
        this.watermark = watermark;
        this.lastTick = now;
        newest.forEach((source, time) -> put(new Heard(source, time, now)));
    }

    long watermark() {
        return watermark;
    }

    /** Notes a source's accepted events, and returns its newest time. */
    long heard(Intake.Source source, long newest, long now, LiveSettings settings) {
        Heard before = take(source);
        Heard heard = new Heard(source, before == null ? newest : Math.max(before.newest(), newest), now);
        put(heard);
        follow(now, settings);
        return heard.newest();
    }

    void declare(long time) {
        watermark = Math.max(watermark, time);
    }

    void end(Intake.Source source, long now, LiveSettings settings) {
        take(source);
        follow(now, settings);
    }

    /** Lets the wall clock take effect, and returns the sources that have turned idle. */
    List<Intake.Source> tick(long now, Predicate<Intake.Source> hasBacklog, LiveSettings settings) {
        List<Intake.Source> turned = new ArrayList<>();
        for (Heard heard : List.copyOf(slowestFirst)) {
            if (hasBacklog.test(heard.source())) {
                take(heard.source());
                put(new Heard(heard.source(), heard.newest(), now));
            } else if (now - heard.at() >= settings.idle().toMillis()) {
                take(heard.source());
                idle.put(heard.source(), heard);
                turned.add(heard.source());
            }
        }
        idle.keySet().stream()
                .limit(Math.max(0, idle.size() - IDLE_KEPT))
                .toList()
                .forEach(idle::remove);
        if (settings.advanceWhenSilent() && isSilent() && turned.isEmpty()) {
            declare(Math.min(
                    watermark + now - lastTick, now - settings.lateness().toMillis()));
        }
        lastTick = now;
        follow(now, settings);
        return turned;
    }

    /** Whether time had begun, and nothing is left to move it. */
    boolean isSilent() {
        return active.isEmpty() && watermark != ProcessingState.NOT_STARTED;
    }

    /** Whether some other source is further behind, so that this one's events can only queue up. */
    boolean isAhead(Intake.Source source) {
        Heard heard = active.get(source);
        return !slowestFirst.isEmpty()
                && (heard == null || heard.newest() > slowestFirst.first().newest());
    }

    boolean wouldMove(Intake.Source source, long newest) {
        Heard heard = active.get(source);
        return heard == null || newest > heard.newest();
    }

    List<Monitor.SourceStatus> describe(long now) {
        return Stream.concat(active.values().stream(), idle.values().stream())
                .map(heard -> new Monitor.SourceStatus(
                        heard.source(),
                        heard.newest(),
                        Duration.ofMillis(Math.max(0, now - heard.at())),
                        idle.containsKey(heard.source())))
                .sorted(Comparator.comparing(status -> status.source().toString(), NaturalOrder::compare))
                .toList();
    }

    private void follow(long now, LiveSettings settings) {
        if (!slowestFirst.isEmpty()) {
            declare(Math.min(slowestFirst.first().newest(), now)
                    - settings.lateness().toMillis());
        }
    }

    private void put(Heard heard) {
        active.put(heard.source(), heard);
        slowestFirst.add(heard);
    }

    private @Nullable Heard take(Intake.Source source) {
        Heard heard = active.remove(source);
        if (heard == null) {
            return idle.remove(source);
        }
        slowestFirst.remove(heard);
        return heard;
    }
}
