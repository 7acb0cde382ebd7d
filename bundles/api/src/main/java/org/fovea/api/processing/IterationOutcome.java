package org.fovea.api.processing;

import java.util.List;
import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/**
 * The whole output of one iteration. Published values are plain data, by name without {@code $$}.
 *
 * @param parts what it splits off, each with its own context; none if it failed
 * @param trace present if it was asked for
 */
public record IterationOutcome(
        List<Map<String, @Nullable Object>> interimResults,
        Next next,
        List<Continue> parts,
        @Nullable IterationTrace trace) {
    /** What the situation does at its turn. */
    public sealed interface Next {}

    /** It asks for another registration. */
    public record Continue(TimeFrame frame, Area locked, Area focus, Map<String, @Nullable Object> context)
            implements Next {}

    /**
     * A termination rule matched.
     *
     * @param context empty unless the template can hand identities back
     */
    public record Terminate(
            SourcePosition rule,
            boolean falseSituation,
            Map<String, @Nullable Object> values,
            boolean keepRegistration,
            Map<String, @Nullable Object> context)
            implements Next {}

    /** The template went wrong. */
    public record Fail(SourcePosition position, String problem) implements Next {}
}
