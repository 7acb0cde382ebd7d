package org.fovea.rules.internal.graph;

import java.util.List;
import java.util.Map;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.type.Basic;

/** Fires at a fixed interval, counted from the first step of its state. */
final class Scheduler extends Component {
    private static final long SHORTEST = 1000;
    private static final String TOO_SHORT = "a scheduler's interval is at least 1s";

    private final Expression interval;

    Scheduler(Draft draft) {
        super("scheduler", draft, List.of("scheduled"));
        draft.only("every", "sticky");
        interval = Expression.code(draft.node().require("every"), draft.lastingScope(null), Basic.DURATION);
        if (interval.isConstant() && interval.millis(Environment.of(0, null, Map.of())) < SHORTEST) {
            throw draft.node().get("every").error("wrong-value", TOO_SHORT);
        }
    }

    static GraphState.Alarm next(GraphState.Alarm alarm) {
        return new GraphState.Alarm(alarm.due(), 2 * alarm.due() - alarm.start());
    }

    @Override
    void evaluate(Step step) {
        GraphState.Alarm alarm = step.state.alarms[index];
        if (alarm == null) {
            long millis = interval.millis(step);
            if (millis < SHORTEST) {
                throw interval.failure(TOO_SHORT);
            }
            step.state.alarms[index] = new GraphState.Alarm(step.time(), step.time() + millis);
        } else if (step.trigger.rings(alarm)) {
            step.state.alarms[index] = next(alarm);
            result(step, 0);
        }
    }
}
