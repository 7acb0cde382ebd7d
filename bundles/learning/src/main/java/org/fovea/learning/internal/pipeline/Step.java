package org.fovea.learning.internal.pipeline;

import java.util.List;
import java.util.Set;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.program.Input;
import org.fovea.api.source.SourcePosition;

/**
 * One operator of a pipeline, and the stream that it writes.
 *
 * @param sources an earlier step is named as a stream
 * @param settings as text, to tell whether a saved state is its own
 * @param models those that its formulas name
 * @param fieldsRead those that no earlier step lists
 */
record Step(
        String name,
        List<Input> sources,
        StreamOperator.Plan plan,
        boolean logged,
        String settings,
        List<String> models,
        Set<String> fieldsRead,
        SourcePosition position) {
    Input asInput() {
        return new Input.Stream(name, null);
    }
}
