package org.fovea.live.internal.intake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fovea.api.live.Intake;
import org.fovea.api.live.UnavailableException;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.store.Journal;
import org.fovea.live.internal.store.SourceTable;
import org.jspecify.annotations.Nullable;

/** Writes to the journal for many threads. Those that arrive while the disk is busy share its next flush. */
final class JournalWriter {
    private final Core core;
    private final Queue<Request> waiting = new ConcurrentLinkedQueue<>();
    private final Map<Intake.SetAside.Kind, Long> setAside = new ConcurrentHashMap<>();

    /** Null after a failed write, which may have left it ahead of the store. */
    private @Nullable Watermarks watermarks;

    JournalWriter(Core core) {
        this.core = core;
        Arrays.stream(Intake.SetAside.Kind.values()).forEach(kind -> setAside.put(kind, 0L));
    }

    List<Intake.Receipt> admit(List<Arrival> arrivals) {
        Request request = new Request(arrivals);
        waiting.add(request);
        synchronized (this) {
            if (waiting.contains(request)) {
                admitWaiting();
            }
            if (request.failure != null) {
                throw request.failure;
            }
            return request.receipts;
        }
    }

    private void admitWaiting() {
        List<Request> group = new ArrayList<>();
        for (Request next = waiting.poll(); next != null; next = waiting.poll()) {
            group.add(next);
        }
        // Until it is known to be on disk, so that an Error cannot pass for success.
        RuntimeException failure =
                new UnavailableException(UnavailableException.Cause.BUSY, "the events could not be stored");
        try {
            write(admission -> group.forEach(request -> request.receipts =
                    request.arrivals.stream().map(admission::admit).toList()));
            failure = null;
        } catch (RuntimeException e) {
            failure = e;
        } finally {
            for (Request request : group) {
                request.failure = failure;
            }
        }
    }

    synchronized void write(Consumer<Admission> work) {
        Watermarks changing = watermarks();
        watermarks = null;
        Map<Intake.SetAside.Kind, Long> counts = new EnumMap<>(Intake.SetAside.Kind.class);
        Journal.End end = core.database().change(sql -> {
            Admission admission =
                    new Admission(sql, changing, core.settings(), core.clock().instant());
            work.accept(admission);
            counts.putAll(admission.setAside());
            return admission.finish(core.flow().end());
        });
        watermarks = changing;
        counts.forEach((kind, count) -> setAside.merge(kind, count, Long::sum));
        core.flow().appended(end);
    }

    synchronized <T> T ask(Function<Watermarks, T> question) {
        return question.apply(watermarks());
    }

    Map<Intake.SetAside.Kind, Long> setAside() {
        return new EnumMap<>(setAside);
    }

    private Watermarks watermarks() {
        if (watermarks == null) {
            watermarks = new Watermarks(
                    core.flow().end().watermark(),
                    core.database().read(SourceTable::read),
                    core.clock().millis());
        }
        return watermarks;
    }

    /** Changed only under the writer's lock. */
    private static final class Request {
        private final List<Arrival> arrivals;
        private List<Intake.Receipt> receipts = List.of();
        private @Nullable RuntimeException failure;

        Request(List<Arrival> arrivals) {
            this.arrivals = arrivals;
        }
    }
}
