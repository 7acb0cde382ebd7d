package org.fovea.processing.internal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.program.Operator;
import org.fovea.api.source.Interruption;

/** The programs as the schedule sees them: timers that fall due, and events to hand out. */
final class ProgramWork {
    /** A stretch of work pauses when this much output is waiting, so that it is never all in memory. */
    private static final int MOST_OUTPUT = 1_000;

    private final Surroundings around;
    private final Timeline timeline;
    private final StreamCatalog catalog;
    private final Map<ScheduledProgram, Timer> timerOf = new HashMap<>();
    private final NavigableSet<Timer> timers =
            new TreeSet<>(Comparator.comparingLong(Timer::due).thenComparingInt(Timer::rank));
    private List<ScheduledProgram> inOrder = List.of();
    private Readers readers;
    private EventBatch batch = EventBatch.EMPTY;
    private int next;
    private boolean anyUnstarted;

    private record Timer(long due, int rank, ScheduledProgram program) {}

    ProgramWork(Surroundings around, StreamCatalog catalog) {
        this.around = around;
        this.timeline = around.timeline();
        this.catalog = catalog;
        this.readers = new Readers(inOrder, catalog);
    }

    /** Ties go by this order. */
    void setPrograms(List<ScheduledProgram> programs) {
        inOrder = programs;
        anyUnstarted = programs.stream().anyMatch(program -> !program.hasStarted());
        readers = new Readers(programs, catalog);
        timers.clear();
        timerOf.clear();
        programs.forEach(program -> set(new Timer(program.due(), timerOf.size(), program)));
        timeline.derived()
                .setRead(stream -> !inOrder.isEmpty() && !readers.of(stream).isEmpty());
    }

    boolean anyUnstarted() {
        return anyUnstarted;
    }

    /** Starts the clocks that do not run yet. */
    void start() {
        anyUnstarted = false;
        for (ScheduledProgram program : inOrder) {
            program.start();
            retime(program);
        }
        handOutDerived();
    }

    /** Takes the events from the last watermark to before the next. */
    void offer(EventBatch events) {
        batch = inOrder.isEmpty() ? EventBatch.EMPTY : events;
        next = 0;
        skipUnread();
    }

    /** They will publish nothing before this time, unless a template gives them cause. */
    long horizon() {
        return Math.min(nextWake(), nextEventTime());
    }

    /**
     * Whether any of their work comes first.
     *
     * @param roundEnd no later than the watermark
     */
    boolean comesBefore(long roundEnd, long indicationTime) {
        long eventTime = nextEventTime();
        return nextWake() <= Math.min(roundEnd, indicationTime)
                || (eventTime < roundEnd && eventTime <= indicationTime);
    }

    /** Does some or all of the work that comes first, but none after a time. */
    void run(long roundEnd, long indicationTime, long last) {
        do {
            Interruption.check();
            if (nextWake() <= nextEventTime()) {
                timeline.moveTo(nextWake());
                wakeNext();
            } else {
                timeline.moveTo(nextEventTime());
                handOutNext();
            }
            handOutDerived();
        } while (around.outbox().size() < MOST_OUTPUT && horizon() <= last && comesBefore(roundEnd, indicationTime));
    }

    /** Hands out what was published, and what that leads to. */
    void handOutDerived() {
        DerivedStreams derived = timeline.derived();
        for (DerivedEvent event = derived.takeUnread(); event != null; event = derived.takeUnread()) {
            handOut(event);
        }
    }

    /** Ends a change between two advances, whose timers may be due already. */
    void settle() {
        handOutDerived();
        while (nextWake() <= timeline.watermark()) {
            wakeNext();
            handOutDerived();
        }
    }

    void finish() {
        for (ScheduledProgram program : inOrder) {
            program.finish();
            handOutDerived();
        }
    }

    /** Follows every call that can move a program's timer. */
    void retime(ScheduledProgram program) {
        Timer timer = Objects.requireNonNull(timerOf.get(program));
        if (timer.due() != program.due()) {
            timers.remove(timer);
            set(new Timer(program.due(), timer.rank(), program));
        }
    }

    private void set(Timer timer) {
        timerOf.put(timer.program(), timer);
        if (timer.due() != Operator.NEVER) {
            timers.add(timer);
        }
    }

    /** A timer that was set for the past is due now. */
    private long nextWake() {
        return timers.isEmpty() ? Operator.NEVER : Math.max(timers.first().due(), timeline.now());
    }

    private long nextEventTime() {
        return Math.min(nextReadingTime(), timeline.derived().nextOwedTime());
    }

    private long nextReadingTime() {
        return next < batch.size() ? batch.time(next) : Long.MAX_VALUE;
    }

    private void wakeNext() {
        ScheduledProgram program = timers.first().program();
        program.wake();
        retime(program);
    }

    private void handOutNext() {
        if (timeline.derived().nextOwedTime() <= nextReadingTime()) {
            handOut(timeline.derived().takeOwed());
            return;
        }
        Event event = readers.event(batch, next);
        ScheduledProgram served = null;
        for (Readers.Reader reader : readers.of(batch, next)) {
            if (!reader.program().equals(served) && reader.takes(event)) {
                served = reader.program();
                served.receive(reader.input(), event, null);
                retime(served);
            }
        }
        next++;
        skipUnread();
    }

    private void handOut(DerivedEvent event) {
        ScheduledProgram served = null;
        for (Readers.Reader reader : readers.of(event.stream())) {
            if (!reader.program().equals(served) && !reader.program().worker().equals(event.writer())) {
                served = reader.program();
                served.receive(
                        reader.input(),
                        DerivedStreams.forProgram(event, served.compiled().knowledge()),
                        event.stream());
                retime(served);
            }
        }
    }

    private void skipUnread() {
        while (next < batch.size() && readers.of(batch, next).isEmpty()) {
            next++;
        }
    }
}
