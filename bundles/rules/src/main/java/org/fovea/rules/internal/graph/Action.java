package org.fovea.rules.internal.graph;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.rules.internal.expression.Expression;
import org.jspecify.annotations.Nullable;

/** A component that does something each time it is activated, and passes its input on. */
abstract class Action extends Component {
    private final boolean resets;
    private final @Nullable Expression silence;

    Action(String kind, Draft draft, String... keys) {
        super(kind, draft, List.of("done"));
        draft.only(Stream.concat(Stream.of(keys), Stream.of("after", "reset", "silence"))
                .toArray(String[]::new));
        draft.requirePrecondition(input, "after");
        resets = draft.flag("reset");
        silence = draft.node().find("silence").isPresent() ? draft.span("silence", input) : null;
    }

    abstract void run(Step step);

    @Override
    final void propagate(Step step) {
        if (!input.isActivated(step)) {
            return;
        }
        if (silence == null) {
            run(step);
        } else {
            runUnlessSilent(step, silence);
        }
        step.pulse(firstPort);
        step.resetting |= resets;
    }

    private void runUnlessSilent(Step step, Expression span) {
        Map<String, Long> silences = step.surroundings.silences();
        if (step.time() >= silences.getOrDefault(step.path + id, Long.MIN_VALUE)) {
            long end = step.time() + span.millis(step);
            run(step);
            silences.put(step.path + id, end);
        }
    }
}
