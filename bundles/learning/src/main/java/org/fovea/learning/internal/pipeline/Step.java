package org.fovea.learning.internal.pipeline;

import java.util.List;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.program.Input;
import org.fovea.api.source.SourcePosition;

/**
 * One operator of a pipeline, and the stream that it writes.
 *
 * @param sources an earlier step is named as a stream
 * @param settings as text, to tell whether a saved state is its own
 * @param models those that its formulas name
 */
record Step(
        String name,
        List<Input> sources,
        StreamOperator.Plan plan,
        boolean logged,
        String settings,
        List<String> models,
        SourcePosition position) {
    Input asInput() {
        return new Input.Stream(name, null);
    }
}
