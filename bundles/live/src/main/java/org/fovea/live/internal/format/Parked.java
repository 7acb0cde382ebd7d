package org.fovea.live.internal.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a quarantined program leaves to its next version, since its state may hold people's work.
 *
 * @param state as of the last snapshot
 * @param messages those that it took after that
 */
public record Parked(@Nullable Object state, List<Message> messages) {
    public static final Parked NOTHING = new Parked(null, List.of());
}
