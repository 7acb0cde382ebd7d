package org.fovea.rules.internal.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.model.Graph;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** The preconditions of a component, and how they combine. */
final class InputPort {
    private static final Pattern WORDS = Pattern.compile("\\s+");
    private static final List<String> CONNECTIVES = List.of("and", "or", "xor");

    private final String name;
    private final String connective;
    private final List<Edge> edges = new ArrayList<>();
    private final BitSet ports = new BitSet();

    private record Edge(Component from, int port) {}

    /** Reads {@code a}, {@code a.false or b}, or a list, which joins by and. */
    InputPort(String name, YamlNode node, Map<String, Component> earlier) {
        this.name = name;
        this.connective = connective(node);
        for (String reference : references(node)) {
            Component from = Objects.requireNonNull(earlier.get(componentOf(reference)));
            int dot = reference.indexOf('.');
            if (dot < 0 && from.hasNoUsualPort()) {
                throw node.error("missing-port", "name a port of " + from.id, "known here: " + listed(from));
            }
            int port = dot < 0 ? 0 : from.portNames().indexOf(reference.substring(dot + 1));
            if (port < 0) {
                throw node.error("unknown-port", "there is no port " + reference, "known here: " + listed(from));
            }
            edges.add(new Edge(from, port));
            ports.set(from.firstPort + port);
        }
    }

    private static String listed(Component from) {
        return from.portNames().stream().map(port -> from.id + "." + port).collect(Collectors.joining(", "));
    }

    private static List<String> words(YamlNode node) {
        String text = node.items().stream().map(YamlNode::text).collect(Collectors.joining(" and "));
        return text.isBlank() ? List.of() : WORDS.splitAsStream(text.strip()).toList();
    }

    private static String connective(YamlNode node) {
        List<String> words = words(node);
        String first = words.size() > 1 ? words.get(1).toLowerCase(Locale.ROOT) : "and";
        boolean uniform = IntStream.range(0, words.size() / 2)
                .allMatch(i -> words.get(2 * i + 1).equalsIgnoreCase(first));
        if (!CONNECTIVES.contains(first) || !uniform || (!words.isEmpty() && words.size() % 2 == 0)) {
            throw node.error("wrong-value", "join the ports by one of and, or and xor, as in: a or b.false");
        }
        return first;
    }

    static List<String> references(YamlNode node) {
        connective(node);
        List<String> words = words(node);
        return IntStream.range(0, (words.size() + 1) / 2)
                .mapToObj(i -> words.get(2 * i))
                .toList();
    }

    static String componentOf(String reference) {
        int dot = reference.indexOf('.');
        return dot < 0 ? reference : reference.substring(0, dot);
    }

    boolean isEmpty() {
        return edges.isEmpty();
    }

    boolean joinsSeveral() {
        return edges.size() > 1;
    }

    boolean uses(int port) {
        return ports.get(port);
    }

    /** One without edges always is. */
    boolean isSatisfied(GraphState state) {
        int all = 0;
        int active = 0;
        for (int port = ports.nextSetBit(0); port >= 0; port = ports.nextSetBit(port + 1)) {
            all++;
            active += state.ports.get(port) ? 1 : 0;
        }
        return switch (connective) {
            case "or" -> active > 0;
            case "xor" -> active == 1;
            default -> active == all;
        };
    }

    boolean isActivated(Step step) {
        return ports.intersects(step.pulsed) && isSatisfied(step.state);
    }

    /** The type of the event that triggers any step in which this is activated; null if it need not be an event. */
    @Nullable
    EventType triggerType() {
        EventType common = null;
        for (Edge edge : edges) {
            EventType type = edge.from().triggerType(edge.port());
            common = type == null || common == null ? type : common.commonAncestor(type);
            if (common == null) {
                return null;
            }
        }
        return common;
    }

    Graph.InputPort drawn() {
        return new Graph.InputPort(
                name,
                connective,
                edges.stream()
                        .map(edge -> new Graph.Edge(
                                edge.from().id, edge.from().portNames().get(edge.port())))
                        .toList());
    }
}
