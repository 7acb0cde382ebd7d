package org.fovea.rules.internal.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.yaml.YamlNode;

/** Sets the port of each case that holds for an event, or else the default. */
final class EventCase extends Component {
    private static final String DEFAULT = "default";

    private final EventType type;
    private final List<Expression> cases;

    EventCase(Draft draft) {
        super("case", draft, ports(draft.node().require("cases")));
        draft.only("after", "on", "cases", "sticky");
        draft.requireState(input);
        type = draft.node()
                .require("on")
                .among("event type", draft.reader().vocabulary().events());
        Scope scope = draft.scope(type);
        cases = draft.node().get("cases").entries().values().stream()
                .map(test -> Expression.condition(test, scope))
                .toList();
    }

    private static List<String> ports(YamlNode cases) {
        if (cases.has(DEFAULT)) {
            throw cases.get(DEFAULT).key().error("duplicate-name", "the port default is there without being declared");
        }
        List<String> ports = new ArrayList<>();
        cases.entries().forEach((name, test) -> ports.add(Heading.id(name, test)));
        ports.add(DEFAULT);
        return ports;
    }

    @Override
    void evaluate(Step step) {
        TypedEvent event = step.trigger();
        if (event == null || !event.type().conformsTo(type) || !input.isSatisfied(step.state)) {
            return;
        }
        BitSet holding = new BitSet();
        for (int i = 0; i < cases.size(); i++) {
            holding.set(i, cases.get(i).holds(step));
        }
        holding.set(cases.size(), holding.isEmpty());
        forgetResult(step);
        holding.stream().forEach(port -> step.pulse(firstPort + port));
    }

    @Override
    boolean hasNoUsualPort() {
        return true;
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
