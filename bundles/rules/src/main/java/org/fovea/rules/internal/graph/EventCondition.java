package org.fovea.rules.internal.graph;

import java.util.List;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Guard;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypedEvent;
import org.jspecify.annotations.Nullable;

/** Tests each event of a type while it is enabled. */
final class EventCondition extends Component {
    private final EventType type;
    private final @Nullable Expression test;

    EventCondition(Draft draft) {
        super("condition", draft, List.of("true", "false"));
        draft.only("after", "on", "if", "sticky");
        draft.requireState(input);
        type = draft.node()
                .require("on")
                .among("event type", draft.reader().vocabulary().events());
        test = draft.node().has("if") ? Expression.condition(draft.node().get("if"), draft.scope(type)) : null;
    }

    @Override
    void evaluate(Step step) {
        TypedEvent event = step.trigger();
        if (event != null && event.type().conformsTo(type) && input.isSatisfied(step.state)) {
            result(step, test == null || test.holds(step) ? 0 : 1);
        }
    }

    List<Guard> guards() {
        return test == null ? List.of() : test.guards();
    }

    @Override
    EventType triggerType(int port) {
        return type;
    }

    @Override
    EventType listensTo() {
        return type;
    }
}
