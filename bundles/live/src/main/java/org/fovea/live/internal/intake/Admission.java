package org.fovea.live.internal.intake;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.MessageReader;
import org.fovea.api.live.Intake;
import org.fovea.api.model.Times;
import org.fovea.live.internal.shared.LiveSettings;
import org.fovea.live.internal.store.Journal;
import org.fovea.live.internal.store.KeyTable;
import org.fovea.live.internal.store.SetAsideTable;
import org.fovea.live.internal.store.SourceTable;
import org.fovea.live.internal.store.Sql;

/** One transaction of the intake: judges messages in order, and makes one journal entry of all that it accepts. */
final class Admission {
    private static final int EXAMPLES = 20;

    private final Sql sql;
    private final Watermarks watermarks;
    private final LiveSettings settings;
    private final Instant now;
    private final EventBatch.Builder accepted = new EventBatch.Builder(16);
    private final Map<Intake.Source, Long> newest = new HashMap<>();
    private final Map<Intake.SetAside.Kind, Long> setAside = new EnumMap<>(Intake.SetAside.Kind.class);

    Admission(Sql sql, Watermarks watermarks, LiveSettings settings, Instant now) {
        this.sql = sql;
        this.watermarks = watermarks;
        this.settings = settings;
        this.now = now;
    }

    Intake.Receipt admit(Arrival arrival) {
        Intake.Source source = arrival.submission().source();
        String key = arrival.submission().key();
        // A message that was unreadable as a whole keeps no key, so that it can be mended and sent again.
        if (key == null || arrival.isUnreadable()) {
            return judge(arrival);
        }
        return KeyTable.find(sql, source, key).orElseGet(() -> {
            Intake.Receipt receipt = judge(arrival);
            KeyTable.add(sql, source, key, receipt);
            return receipt;
        });
    }

    /** The watermark moves only after the whole message, so its events need no order among themselves. */
    private Intake.Receipt judge(Arrival arrival) {
        List<Rejection> rejections = new ArrayList<>();
        arrival.message().refused().forEach(row -> rejections.add(new Rejection(Intake.SetAside.Kind.MALFORMED, row)));
        EventBatch events = arrival.message().events();
        long earliest = watermarks.watermark();
        long latest = now.plus(settings.future()).toEpochMilli();
        long newestTime = Long.MIN_VALUE;
        int before = accepted.size();
        for (int i = 0; i < events.size(); i++) {
            long time = events.time(i);
            if (time < earliest || time > latest) {
                rejections.add(untimely(arrival, i, earliest));
            } else {
                accepted.add(
                        time, arrival.streams().numbers().stored(events.stream(i)), events.value(i), events.payload(i));
                newestTime = Math.max(newestTime, time);
            }
        }
        // A source with nothing usable to say does not hold time back.
        if (accepted.size() > before) {
            Intake.Source source = arrival.submission().source();
            newest.put(source, watermarks.heard(source, newestTime, now.toEpochMilli(), settings));
        }
        return new Intake.Receipt(
                accepted.size() - before, rejections.size(), false, store(arrival.submission(), rejections));
    }

    private Rejection untimely(Arrival arrival, int index, long watermark) {
        long time = arrival.message().events().time(index);
        boolean late = time < watermark;
        String reason = late
                ? "it is late: its time " + Times.format(time) + " is " + Times.format(watermark - time)
                        + " s before the watermark"
                : "its time " + Instant.ofEpochMilli(time) + " is more than "
                        + Times.format(settings.future().toMillis()) + " s ahead of the server's clock";
        return new Rejection(
                late ? Intake.SetAside.Kind.LATE : Intake.SetAside.Kind.FUTURE,
                new MessageReader.Refused(arrival.message().line(index), arrival.spell(index), reason));
    }

    private List<Intake.SetAside> store(Intake.Submission submission, List<Rejection> rejections) {
        if (rejections.isEmpty()) {
            return List.of();
        }
        rejections.sort(Comparator.comparingInt(rejection -> rejection.row().line()));
        List<Intake.SetAside> examples = new ArrayList<>();
        long number = SetAsideTable.last(sql);
        for (Rejection rejection : rejections) {
            MessageReader.Refused row = rejection.row();
            Intake.SetAside entry = new Intake.SetAside(
                    ++number,
                    now,
                    submission.source(),
                    submission.body().name(),
                    rejection.kind(),
                    row.line(),
                    row.text(),
                    row.reason());
            SetAsideTable.add(sql, entry);
            setAside.merge(rejection.kind(), 1L, Long::sum);
            if (examples.size() < EXAMPLES) {
                examples.add(entry);
            }
        }
        return List.copyOf(examples);
    }

    void declare(long time) {
        watermarks.declare(time);
    }

    void end(Intake.Source source) {
        watermarks.end(source, now.toEpochMilli(), settings);
        SourceTable.remove(sql, source);
    }

    void tick(Predicate<Intake.Source> hasBacklog) {
        watermarks.tick(now.toEpochMilli(), hasBacklog, settings).forEach(source -> SourceTable.remove(sql, source));
    }

    /** Call last. Writes nothing if nothing has happened. */
    Journal.End finish(Journal.End before) {
        newest.forEach((source, time) -> SourceTable.put(sql, source, time));
        Journal.End end = new Journal.End(watermarks.watermark(), before.total() + accepted.size());
        if (!end.equals(before)) {
            Journal.append(sql, accepted.build(), end, now);
        }
        return end;
    }

    Map<Intake.SetAside.Kind, Long> setAside() {
        return setAside;
    }

    private record Rejection(Intake.SetAside.Kind kind, MessageReader.Refused row) {}
}
