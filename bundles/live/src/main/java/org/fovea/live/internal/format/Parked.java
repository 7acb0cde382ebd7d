package org.fovea.live.internal.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.program.Operator;
import org.jspecify.annotations.Nullable;

/**
 * What a quarantined or removed program leaves to its next version, since its state may hold people's work.
 *
 * @param state as of the last snapshot
 * @param messages those that it took after that
 */
public record Parked(@Nullable Object state, List<Message> messages) {
    public static final Parked NOTHING = new Parked(null, List.of());

    /** What outlasts the program's removal, if anything does. */
    public Optional<Parked> kept() {
        return Optional.ofNullable(state instanceof Map<?, ?> parts ? parts.get(Operator.KEPT) : null)
                .map(work -> new Parked(Map.of(Operator.KEPT, work), messages));
    }
}
