package org.fovea.player.internal;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.fovea.api.live.Player.Phase;
import org.fovea.api.live.Player.Status;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.model.Times;
import org.jspecify.annotations.Nullable;

/** A play's state, shared between its thread and those who steer it. Each change is on disk before it shows. */
final class Controls {
    private final StateFile file;
    private final Runnable onPhase;
    private PlayState state;
    private @Nullable String waitingFor;
    private boolean suspended;
    private int resumptions;

    /** Calls {@code onPhase} after each change of phase, without a lock. */
    Controls(PlayState state, StateFile file, Runnable onPhase) {
        this.state = state;
        this.file = file;
        this.onPhase = onPhase;
    }

    synchronized PlayState state() {
        return state;
    }

    synchronized Status status() {
        return state.status(waitingFor);
    }

    synchronized int resumptions() {
        return resumptions;
    }

    synchronized boolean isWaiting() {
        return waitingFor != null && !state.phase().hasEnded();
    }

    synchronized void waitingFor(@Nullable String reason) {
        waitingFor = reason;
    }

    /** Changes a play that has not ended; false if it has. Throws an UnavailableException if it cannot be saved. */
    boolean change(UnaryOperator<PlayState> how) {
        Phase before;
        Phase after;
        synchronized (this) {
            before = state.phase();
            if (suspended || before.hasEnded()) {
                return false;
            }
            PlayState next = how.apply(state);
            save(next);
            state = next;
            after = next.phase();
            resumptions += before == Phase.PAUSED && after != before ? 1 : 0;
            notifyAll();
        }
        if (after != before) {
            onPhase.run();
        }
        return true;
    }

    /** Also counts what was on its way when the play was stopped. */
    synchronized void reached(Position position) {
        state = state.with(position);
        if (!suspended) {
            try {
                file.write(state);
            } catch (IOException e) {
                // The keys cover a file that lags, and a full disk stops the intake too.
                waitingFor = "its position cannot be saved: " + e.getMessage();
            }
        }
    }

    /** Works on a full disk too. */
    void fail(String why) {
        try {
            change(before -> before.with(Phase.FAILED).noting(why));
        } catch (UnavailableException e) {
            synchronized (this) {
                state = state.with(Phase.FAILED).noting(why);
                notifyAll();
            }
            onPhase.run();
        }
    }

    /** Lets the thread end, and leaves the file as it is for the next start. */
    synchronized void suspend() {
        suspended = true;
        notifyAll();
    }

    /** Throws a CancellationException if the play is not to go on. */
    synchronized void check() {
        if (suspended || state.phase().hasEnded()) {
            throw new CancellationException();
        }
    }

    /** Waits for at most this long, but for as long as the play is paused. Then {@link #check}s. */
    synchronized void rest(long millis) throws InterruptedException {
        awaitState(now -> now.phase() == Phase.PAUSED || now.phase().hasEnded(), millis);
        awaitState(now -> now.phase() != Phase.PAUSED, Times.LIMIT);
        check();
    }

    /** Also returns if the play is suspended. */
    synchronized void awaitState(Predicate<PlayState> condition, long millis) throws InterruptedException {
        long start = System.nanoTime();
        long left = millis;
        while (left > 0 && !suspended && !condition.test(state)) {
            wait(left);
            left = millis - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        }
    }

    private void save(PlayState next) {
        try {
            file.write(next);
        } catch (IOException e) {
            throw new UnavailableException(
                    UnavailableException.Cause.NO_SPACE, "the play's state cannot be saved: " + e.getMessage());
        }
    }
}
