package org.fovea.rules.internal.graph;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.SourcePosition;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.model.Graph;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** A rule component. It holds no state, and throws a Failure before it has changed its ports. */
abstract class Component {
    private static final List<String> EDGES = List.of("after", "start", "stop");

    final String id;
    final int index;
    final int firstPort;
    final InputPort input;
    final boolean ignoresErrors;

    private final String kind;
    private final YamlNode node;
    private final List<String> portNames;
    private final boolean sticky;
    private volatile @Nullable SourcePosition position;

    Component(String kind, Draft draft, List<String> portNames) {
        this.kind = kind;
        this.portNames = portNames;
        id = draft.id();
        node = draft.node();
        index = draft.earlier().size();
        firstPort = draft.earlier().values().stream()
                .mapToInt(earlier -> earlier.portNames.size())
                .sum();
        input = draft.input("after");
        ignoresErrors = draft.flag("ignoreErrors");
        sticky = draft.flag("sticky");
    }

    /** Reacts to the trigger, if that addresses it. */
    void evaluate(Step step) {}

    /** Reacts to the ports that have been pulsed. */
    void propagate(Step step) {}

    /** Clears its ports if its preconditions have lapsed. */
    void withdraw(GraphState state) {
        if (!input.isSatisfied(state)) {
            state.ports.clear(firstPort, firstPort + portNames.size());
        }
    }

    /** The type of the trigger of any step in which a port is pulsed; null if that need not be an event. */
    @Nullable
    EventType triggerType(int port) {
        return input.triggerType();
    }

    /** The type of the events or notifications that address it. */
    @Nullable
    EventType listensTo() {
        return null;
    }

    /** Whether an edge must say which port it means. Otherwise it means the first. */
    boolean hasNoUsualPort() {
        return false;
    }

    List<InputPort> inputs() {
        return List.of(input);
    }

    final List<String> portNames() {
        return portNames;
    }

    final boolean isSticky() {
        return sticky;
    }

    /** Makes way for a new result. */
    final void forgetResult(Step step) {
        if (!sticky) {
            step.state.ports.clear(firstPort, firstPort + portNames.size());
        }
    }

    final void result(Step step, int port) {
        forgetResult(step);
        step.pulse(firstPort + port);
    }

    final YamlNode node() {
        return node;
    }

    final Failure placed(Failure failure) {
        if (failure.position() != null) {
            return failure;
        }
        if (position == null) {
            position = node.key().position();
        }
        return new Failure(failure.problem(), position);
    }

    final Graph.Component drawn() {
        Map<String, @Nullable Object> settings = new LinkedHashMap<>();
        node.entries().forEach((key, value) -> settings.put(key, value.data()));
        EDGES.forEach(settings::remove);
        List<Graph.InputPort> edges = inputs().stream()
                .filter(port -> !port.isEmpty())
                .map(InputPort::drawn)
                .toList();
        return new Graph.Component(id, kind, settings, edges, portNames);
    }
}
