package org.fovea.live.internal.run;

import java.time.Duration;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.Waiting;
import org.fovea.live.internal.output.StoredOutput;
import org.fovea.live.internal.shared.Core;
import org.jspecify.annotations.Nullable;

/** A thread that runs one session, until it is stopped, fails, or is given up as hung. */
final class Shift {
    private static final Duration TELL_EVERY = Duration.ofMillis(50);
    private static final Duration LONGEST_REST = Duration.ofSeconds(1);
    private static final long GLANCE_MILLIS = 50;

    /** Another process may be stopping too. Recovery makes up for the snapshot that is then missing. */
    private static final Duration WAIT_FOR_OTHERS = Duration.ofSeconds(5);

    private static final int MOST_UNTOLD = 5_000;
    private static final long SNAPSHOT_EVENTS = 2_000_000;

    /** Routine snapshots get at most a tenth of the time. */
    private static final int WORK_PER_SNAPSHOT = 9;

    private final Core core;
    private final Mailbox mailbox;
    private final Activity activity = new Activity();
    private final Thread thread;
    private volatile boolean stopping;
    private volatile boolean abandoned;
    private volatile boolean recovered;
    private volatile @Nullable Command<?> command;
    private volatile @Nullable String activating;
    private volatile @Nullable Failure failure;
    private long toldAt = System.nanoTime();
    private long savedAt = toldAt;
    private long savingTook;
    private long savedWatermark;
    private long fedSinceSaved;

    /**
     * What ended it.
     *
     * @param template whose code was running, outside any command
     * @param activating the name of the waiting template that it was trying to start
     */
    record Failure(
            Throwable thrown,
            @Nullable String template,
            @Nullable String activating) {}

    Shift(Core core, Managers managers, StoredOutput output, Mailbox mailbox) {
        this.core = core;
        this.mailbox = mailbox;
        this.thread = new Thread(() -> run(managers, output), "fovea-processing");
        thread.setDaemon(true);
        // Inherited, it would pin the loader of whichever bundle's start caused this.
        thread.setContextClassLoader(Shift.class.getClassLoader());
    }

    void start() {
        thread.start();
    }

    private void run(Managers managers, StoredOutput output) {
        try (Session session = new Session(core, managers, output, activity, this::requireInCharge)) {
            savedWatermark = session.watermark();
            while (!stopping && session.isRecovering()) {
                fedSinceSaved += session.step();
            }
            if (!stopping) {
                recovered = true;
                work(session);
            }
        } catch (RuntimeException | Error e) {
            failure = new Failure(
                    e,
                    command == null && activating == null ? activity.current().template() : null,
                    activating);
        }
    }

    private void work(Session session) {
        // A bundle that has just come may be what a template was waiting for.
        Command<Boolean> activation = new Command<>(core.flow().end().watermark(), this::activateWaiting);
        Knowledge tried = session.compiler().knowledge();
        while (!stopping) {
            // So may new knowledge. Before any step, since a replay starts it at the time of the change.
            if (!tried.equals(session.compiler().knowledge())) {
                tried = session.compiler().knowledge();
                activation = new Command<>(session.watermark(), this::activateWaiting);
            }
            if (session.isOutdated()) {
                session.update();
            }
            Command<?> due = !activation.isDone() && activation.isDueAt(session.watermark())
                    ? activation
                    : mailbox.takeDue(session.watermark());
            if (due != null) {
                obey(due, session);
            } else if (session.hasWork()) {
                fedSinceSaved += session.step();
                if (session.untold() >= MOST_UNTOLD || System.nanoTime() - toldAt >= TELL_EVERY.toNanos()) {
                    tell(session);
                }
            } else {
                tell(session);
                core.flow()
                        .await(
                                () -> stopping || session.hasWork() || mailbox.hasDue(session.watermark()),
                                LONGEST_REST);
            }
            if (isSnapshotDue(session)) {
                save(session);
            }
        }
        save(session);
    }

    boolean activateWaiting(Session session) {
        new ProgramChanges(session).activateWaiting(slot -> activating = slot);
        new TemplateChanges(session).activateWaiting(slot -> activating = slot);
        activating = null;
        return true;
    }

    private void obey(Command<?> due, Session session) {
        command = due;
        try {
            tell(session);
            due.run(session);
        } finally {
            due.fail(new UnavailableException(UnavailableException.Cause.AWAY, "processing is starting again"));
            core.flow().signal().changed();
        }
        activity.begin(null);
        command = null;
    }

    private void tell(Session session) {
        long before = core.flow().told();
        session.tell();
        // Not merely on starting: callers must not wait for ever on a session that always fails at the same point.
        if (core.flow().obstacle() != null && (core.flow().told() > before || !session.hasWork())) {
            core.flow().setObstacle(null);
        }
        toldAt = System.nanoTime();
    }

    private boolean isSnapshotDue(Session session) {
        long elapsed = System.nanoTime() - savedAt;
        return (session.watermark() > savedWatermark || session.unsavedMessages() > 0)
                && elapsed >= WORK_PER_SNAPSHOT * savingTook
                && (fedSinceSaved >= SNAPSHOT_EVENTS
                        || elapsed >= core.settings().snapshotInterval().toNanos());
    }

    private void save(Session session) {
        long start = System.nanoTime();
        session.save();
        savedAt = System.nanoTime();
        savingTook = savedAt - start;
        savedWatermark = session.watermark();
        fedSinceSaved = 0;
    }

    private void requireInCharge() {
        if (abandoned) {
            throw new UnavailableException(UnavailableException.Cause.AWAY, "processing is starting again");
        }
    }

    /** Asks it to save and end, and waits for that. False if it has not ended in time. */
    boolean stop(Duration timeout) {
        stopping = true;
        core.flow().signal().changed();
        try {
            long waiting = 0;
            for (long spent = 0;
                    thread.isAlive() && spent < timeout.toMillis() && waiting < WAIT_FOR_OTHERS.toMillis();
                    spent += GLANCE_MILLIS) {
                thread.join(GLANCE_MILLIS);
                waiting = isWaiting() ? waiting + GLANCE_MILLIS : 0;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return !thread.isAlive();
    }

    /** From now on it can store nothing. The command that it is running, if any, fails with the reason. */
    void abandon(RuntimeException reason) {
        abandoned = true;
        stopping = true;
        Command<?> running = command;
        if (running != null) {
            running.fail(reason);
        }
        thread.interrupt();
        core.flow().signal().changed();
    }

    boolean isAlive() {
        return thread.isAlive();
    }

    boolean hasRecovered() {
        return recovered;
    }

    Activity.Step step() {
        return activity.current();
    }

    boolean isWaiting() {
        return Waiting.holds(thread);
    }

    boolean isInCommand() {
        return command != null;
    }

    /** The name of the waiting template that it is trying to start. */
    @Nullable
    String activating() {
        return activating;
    }

    @Nullable
    Failure failure() {
        return failure;
    }
}
