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
 * @param trace present if it was asked for
 */
public record IterationOutcome(
        List<Map<String, @Nullable Object>> interimResults,
        Next next,
        @Nullable IterationTrace trace) {
    /** What the situation does at its turn. */
    public sealed interface Next {}

    /** It asks for another registration. */
    public record Continue(TimeFrame frame, Area locked, Area focus, Map<String, @Nullable Object> context)
            implements Next {}

    /** A termination rule matched. */
    public record Terminate(
            SourcePosition rule, boolean falseSituation, Map<String, @Nullable Object> values, boolean keepRegistration)
            implements Next {}

    /** The template went wrong. */
    public record Fail(SourcePosition position, String problem) implements Next {}
}
