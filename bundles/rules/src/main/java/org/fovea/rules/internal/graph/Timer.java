package org.fovea.rules.internal.graph;

import java.util.List;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.type.EventType;
import org.jspecify.annotations.Nullable;

/** Fires when its span has passed, unless it is stopped by then. */
final class Timer extends Component {
    private static final int FIRED = 0;
    private static final int NOT_FIRED = 1;

    private final InputPort start;
    private final InputPort stop;
    private final Expression span;

    Timer(Draft draft) {
        super("timer", draft, List.of("fired", "notFired"));
        draft.only("timer", "start", "stop", "sticky");
        start = draft.input("start");
        stop = draft.input("stop");
        draft.requirePrecondition(start, "start");
        draft.requireState(start);
        span = draft.span("timer", start);
    }

    @Override
    void evaluate(Step step) {
        if (step.trigger.rings(step.state.alarms[index])) {
            step.state.alarms[index] = null;
            result(step, FIRED);
        }
    }

    @Override
    void propagate(Step step) {
        // Time must pass, or a timer and the event that it causes could take turns for ever.
        long millis = start.isActivated(step) ? Math.max(1, span.millis(step)) : 0;
        if (stop.isActivated(step) && step.state.alarms[index] != null) {
            step.state.alarms[index] = null;
            result(step, NOT_FIRED);
        }
        if (millis > 0) {
            step.state.alarms[index] = new GraphState.Alarm(step.time(), step.time() + millis);
        }
    }

    @Override
    @Nullable
    EventType triggerType(int port) {
        return port == FIRED ? null : stop.triggerType();
    }

    @Override
    List<InputPort> inputs() {
        return List.of(start, stop);
    }
}
