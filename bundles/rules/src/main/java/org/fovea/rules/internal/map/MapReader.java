package org.fovea.rules.internal.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fovea.api.source.Spelling;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.Heading;
import org.fovea.rules.internal.rule.Mistakes;
import org.fovea.rules.internal.rule.Space;
import org.fovea.rules.internal.type.EventType;
import org.fovea.yaml.YamlNode;

/** Reads an application's event processing maps. */
public final class MapReader {
    private static final Pattern ARROW = Pattern.compile("\\s*->\\s*");

    private final EventTypes types;
    private final Map<String, DecisionGraph> rules;
    private final Map<String, Space> spaces;
    private final Mistakes mistakes;
    private final List<EventType> all;
    private final Map<String, Station> sockets = new LinkedHashMap<>();
    private final Map<String, Service> services = new LinkedHashMap<>();
    private final Map<String, List<Wiring.Channel>> channels = new HashMap<>();
    private final Set<EventType> wanted = new LinkedHashSet<>();

    /** Ports that are declared must fit exactly. Others come from the graphs, and it is enough that an event can pass. */
    private record Station(List<EventType> in, boolean declaresIn, List<EventType> out, boolean declaresOut) {}

    public MapReader(EventTypes types, Map<String, DecisionGraph> rules, Map<String, Space> spaces, Mistakes mistakes) {
        this.types = types;
        this.rules = rules;
        this.spaces = spaces;
        this.mistakes = mistakes;
        all = List.of(types.named(EventTypes.ROOT));
    }

    public Wiring read(YamlNode application) {
        sockets.put(Wiring.INPUT, new Station(List.of(), false, all, false));
        sockets.put(Wiring.OUTPUT, new Station(all, false, List.of(), false));
        for (YamlNode socket : application.get("sockets").items()) {
            sockets.put(newName(socket), new Station(all, false, all, false));
        }
        application.get("maps").entries().values().forEach(map -> mistakes.attempt(() -> map(map)));
        mistakes.stopIfAny();
        rules.values().stream()
                .filter(rule -> services.values().stream()
                        .noneMatch(service -> service.rules().contains(rule)))
                .forEach(rule -> mistakes.warn(rule.node().key(), "unused", "no service runs this rule"));
        spaces.forEach((id, space) -> {
            boolean needed = application.has("spaces") || application.has("rules");
            if (needed
                    && services.values().stream()
                            .noneMatch(service -> service.spaces().contains(id))) {
                mistakes.warn(application.get("maps").key(), "unused", "no service runs the rule space " + id);
            }
        });
        return new Wiring(List.copyOf(services.values()), channels, List.copyOf(wanted));
    }

    private String newName(YamlNode name) {
        if (sockets.containsKey(name.text()) || services.containsKey(name.text())) {
            throw name.error("duplicate-name", "there is a socket or service " + name.text() + " already");
        }
        return Heading.id(name.text(), name);
    }

    private void map(YamlNode map) {
        map.only("description", "services", "flow");
        Map<String, Station> stations = new LinkedHashMap<>(sockets);
        for (YamlNode node : map.get("services").entries().values()) {
            Service service = service(node);
            services.put(service.name(), service);
            boolean in = node.isMapping() && node.has("in");
            boolean out = node.isMapping() && node.has("out");
            List<EventType> takes = in ? listed(node.get("in")) : service.takes(all.get(0));
            wanted.addAll(takes);
            stations.put(service.name(), new Station(takes, in, out ? listed(node.get("out")) : service.emits(), out));
            stations.put(service.errors(), new Station(List.of(), false, List.of(types.named(EventTypes.ERROR)), true));
        }
        map.require("flow").items().forEach(flow -> mistakes.attempt(() -> flow(flow, stations)));
    }

    private Service service(YamlNode node) {
        List<DecisionGraph> hostedRules = new ArrayList<>();
        List<Space> hostedSpaces = new ArrayList<>();
        for (YamlNode id : (node.isMapping() ? node.only("runs", "in", "out").require("runs") : node).items()) {
            DecisionGraph rule = rules.get(id.text());
            Space space = spaces.get(id.text());
            if (rule == null && space == null) {
                throw id.unknown(
                        "rule or space",
                        Stream.concat(rules.keySet().stream(), spaces.keySet().stream())
                                .toList());
            }
            if ((rule != null && space != null) || (rule != null && hostedRules.contains(rule))) {
                throw id.error("duplicate-name", id.text() + " is listed twice, or names both a rule and a space");
            }
            if (rule != null) {
                hostedRules.add(rule);
            } else {
                hostedSpaces.add(space);
            }
        }
        return Service.of(newName(node.key()), hostedRules, hostedSpaces);
    }

    private List<EventType> listed(YamlNode names) {
        return names.items().stream()
                .map(name -> name.<EventType>among("event type", types.all()))
                .toList();
    }

    /** Either {@code a -> b -> c}, or that as the key of the types that it carries. */
    private void flow(YamlNode flow, Map<String, Station> stations) {
        if (flow.isMapping()) {
            flow.entries().values().forEach(only -> chain(only.key(), listed(only), stations));
        } else {
            chain(flow, List.of(), stations);
        }
    }

    private void chain(YamlNode chain, List<EventType> only, Map<String, Station> stations) {
        List<String> names = ARROW.splitAsStream(chain.text().strip()).toList();
        if (names.size() < 2) {
            throw chain.error("wrong-value", "a flow joins sockets and services, as in: input -> filter -> output");
        }
        for (String name : names) {
            if (!stations.containsKey(name)) {
                throw chain.error(
                        "unknown-service",
                        "this map has no socket or service " + name,
                        Spelling.didYouMean(name, stations.keySet()));
            }
        }
        for (int i = 1; i < names.size(); i++) {
            Station from = Objects.requireNonNull(stations.get(names.get(i - 1)));
            Station to = Objects.requireNonNull(stations.get(names.get(i)));
            Service source = services.get(names.get(i - 1));
            boolean responds =
                    source != null && !source.spaces().isEmpty() && names.get(i).equals(Wiring.OUTPUT);
            boolean legal = only.isEmpty()
                    ? responds || from.out().stream().anyMatch(type -> fits(type, from.declaresOut(), to))
                    : only.stream()
                            .allMatch(type ->
                                    fits(type, true, to) && from.out().stream().anyMatch(type::overlaps));
            if (!legal) {
                throw chain.error(
                        "illegal-channel",
                        names.get(i - 1) + " gives " + (only.isEmpty() ? from.out() : only) + ", which " + names.get(i)
                                + " cannot get from it",
                        names.get(i - 1) + " gives " + from.out() + ", and " + names.get(i) + " takes " + to.in());
            }
            connect(names.get(i - 1), from, only, names.get(i), to);
        }
    }

    private static boolean fits(EventType type, boolean exact, Station to) {
        return (exact && to.declaresIn())
                ? type.conformsToAny(to.in())
                : to.in().stream().anyMatch(type::overlaps);
    }

    private void connect(String source, Station from, List<EventType> only, String target, Station to) {
        List<EventType> outputs = only.isEmpty()
                ? from.out()
                : only.stream()
                        .flatMap(type -> from.out().stream()
                                .filter(type::overlaps)
                                .map(port -> port.conformsTo(type) ? port : type))
                        .toList();
        wanted.addAll(only);
        List<Wiring.Channel> leaving = channels.computeIfAbsent(source, first -> new ArrayList<>());
        for (int i = 0; i < leaving.size(); i++) {
            // Two flows over one stretch are one channel, or each event would come twice.
            if (leaving.get(i).target().equals(target)) {
                List<EventType> both = Stream.concat(leaving.get(i).outputs().stream(), outputs.stream())
                        .toList();
                leaving.set(i, new Wiring.Channel(target, both, to.in()));
                return;
            }
        }
        leaving.add(new Wiring.Channel(target, outputs, to.in()));
    }
}
