package org.fovea.live.internal.shared;

import java.time.Clock;
import java.util.Objects;
import java.util.function.Supplier;
import org.fovea.live.internal.store.Database;

/** The parts of one server that outlive every swap of a manager. */
public record Core(
        Database database, Supplier<LiveSettings> current, Clock clock, Flow flow, Board board, Tally tally) {
    public LiveSettings settings() {
        return current.get();
    }

    /** Waits for the knowledge to be loaded for the first time. */
    public Streams awaitStreams() {
        if (board.streams() == null) {
            flow.awaitWork(() -> board.streams() != null);
        }
        return Objects.requireNonNull(board.streams());
    }
}
