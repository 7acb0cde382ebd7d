package org.fovea.player.internal;

import org.fovea.api.live.Player.Phase;

/** One play and its thread. */
record Play(Controls controls, Playback playback, Thread thread) {
    private static final long PATIENCE_MILLIS = 10_000;

    static Play of(Controls controls, Playback playback) {
        Thread thread = new Thread(
                playback, "fovea-player-" + controls.state().request().name());
        thread.setDaemon(true);
        return new Play(controls, playback, thread);
    }

    boolean hasEnded() {
        return controls.state().phase().hasEnded();
    }

    boolean pause() {
        return controls.change(state -> state.with(Phase.PAUSED));
    }

    boolean resume() {
        return controls.change(state -> state.with(state.plan() == null ? Phase.STARTING : Phase.PLAYING));
    }

    /** False if it had ended before. */
    boolean stop() {
        boolean stopped = controls.change(state -> state.with(Phase.STOPPED));
        join();
        return stopped;
    }

    /** Ends the thread, so that the next start carries on. */
    void suspend() {
        controls.suspend();
        thread.interrupt();
        join();
    }

    void join() {
        try {
            thread.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
