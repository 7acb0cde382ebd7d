package org.fovea.rules.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.model.Times;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.expression.Guard;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.model.Graph;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** A pattern definition or a rule definition. Immutable once its application has been read. Compared by identity. */
public final class DecisionGraph implements Definition {
    /** Longer than any time can lie back. */
    private static final long UNLIMITED = 4 * Times.LIMIT;

    final Map<String, Output> outputs = new LinkedHashMap<>();
    final Map<String, ValueType> variables = new LinkedHashMap<>(Map.of(Step.RULE_IDENTIFIER, Basic.STRING));
    final Scope.Usage usage = new Scope.Usage();

    /** The resources and defaults that its state holds on to, so that other values need a new state. */
    final List<Object> lasting = new ArrayList<>();

    private final Heading heading;
    private final YamlNode node;
    private final boolean infrastructural;
    private final Map<String, InputParameter> inputs;
    private final @Nullable CorrelationSet correlation;
    private final long window;
    private final List<String> signals;
    private List<Component> components = List.of();
    private List<Component> signalComponents = List.of();
    private List<DecisionGraph> levels = List.of();
    private List<EventType> triggers = List.of();
    private boolean scheduled;
    private String fingerprint = "";

    public record Output(Heading heading, ValueType type) {}

    DecisionGraph(
            Heading heading,
            YamlNode node,
            boolean infrastructural,
            Map<String, InputParameter> inputs,
            @Nullable CorrelationSet correlation,
            List<String> signals) {
        this.heading = heading;
        this.node = node;
        this.infrastructural = infrastructural;
        this.inputs = inputs;
        this.correlation = correlation;
        this.signals = signals;
        window = node.find("window").map(span -> span.duration().toMillis()).orElse(UNLIMITED);
    }

    void complete(Map<String, Component> inOrder) {
        components = List.copyOf(inOrder.values());
        signalComponents = signals.stream().map(inOrder::get).toList();
    }

    /** Works out what depends on its sub-patterns, once all graphs are complete. */
    void link() {
        List<DecisionGraph> reached = new ArrayList<>(List.of(this));
        for (int i = 0; i < reached.size(); i++) {
            reached.get(i)
                    .own(SubPattern.class)
                    .map(SubPattern::pattern)
                    .filter(pattern -> !reached.contains(pattern))
                    .forEachOrdered(reached::add);
        }
        levels = List.copyOf(reached);
        scheduled = all(Scheduler.class).findAny().isPresent();
        // A scheduler starts with its session, whichever event opens that.
        Stream<EventType> opening = scheduled && correlation != null ? correlation.covered().stream() : Stream.empty();
        triggers = Stream.concat(all(Component.class).map(Component::listensTo).filter(Objects::nonNull), opening)
                .distinct()
                .toList();
        List<@Nullable Object> shape = new ArrayList<>();
        shape.add(correlation == null ? null : correlation.name() + correlation.fingerprint());
        all(Component.class)
                .forEach(part -> shape.add(Arrays.asList(part.id, part.node().data())));
        levels.forEach(level -> shape.add(Saved.write(level.lasting)));
        fingerprint = Saved.fingerprint(shape);
    }

    <T> Stream<T> own(Class<T> kind) {
        return components.stream().filter(kind::isInstance).map(kind::cast);
    }

    private <T> Stream<T> all(Class<T> kind) {
        return levels.stream().flatMap(level -> level.own(kind));
    }

    List<Component> components() {
        return components;
    }

    Component signal(int index) {
        return signalComponents.get(index);
    }

    /** Equalities without which an event of this type changes nothing that could be seen. */
    public List<Guard> guards(EventType type) {
        List<Component> addressed = components.stream()
                .filter(component -> component.listensTo() != null && type.conformsTo(component.listensTo()))
                .toList();
        if (levels.size() > 1
                || scheduled
                || addressed.size() != 1
                || !(addressed.get(0) instanceof EventCondition only)) {
            return List.of();
        }
        boolean readsFalse = components.stream()
                .flatMap(component -> component.inputs().stream())
                .anyMatch(input -> input.uses(only.firstPort + 1));
        return readsFalse || (correlation != null && !only.isSticky() && readsEarlierPorts())
                ? List.of()
                : only.guards();
    }

    /** Whether a port that an earlier step left active can matter. If not, nothing is lost by not clearing it. */
    private boolean readsEarlierPorts() {
        return components.stream()
                .anyMatch(component -> (component.listensTo() != null && !component.input.isEmpty())
                        || component.inputs().stream().anyMatch(InputPort::joinsSeveral));
    }

    @Override
    public Heading heading() {
        return heading;
    }

    @Override
    public Map<String, InputParameter> inputs() {
        return inputs;
    }

    public Map<String, Output> outputs() {
        return Collections.unmodifiableMap(outputs);
    }

    public List<String> signals() {
        return signals;
    }

    public YamlNode node() {
        return node;
    }

    public boolean isInfrastructural() {
        return infrastructural;
    }

    public @Nullable CorrelationSet correlation() {
        return correlation;
    }

    /** In milliseconds. */
    public long window() {
        return window;
    }

    /** Itself, and the patterns that it contains at any depth. */
    public List<DecisionGraph> levels() {
        return levels;
    }

    /** What its own expressions read. */
    public Scope.Usage usage() {
        return usage;
    }

    /** The types of the events and notifications that can trigger it, at any level. */
    public List<EventType> triggers() {
        return triggers;
    }

    public boolean hasScheduler() {
        return scheduled;
    }

    public List<EventType> emitted() {
        return own(ResponseAction.class).map(ResponseAction::type).distinct().toList();
    }

    public List<EntityDefinition> updated() {
        return own(EntityAction.class).map(EntityAction::entity).distinct().toList();
    }

    /** Equal for graphs whose states are interchangeable. */
    public String fingerprint() {
        return fingerprint;
    }

    public Graph drawn(boolean readyMade) {
        return new Graph(
                heading.id(),
                heading.name(),
                infrastructural,
                readyMade ? 0 : node.key().position().line(),
                correlation == null ? null : correlation.name(),
                node.find("window").map(span -> String.valueOf(span.data())).orElse(null),
                components.stream().map(Component::drawn).toList());
    }
}
