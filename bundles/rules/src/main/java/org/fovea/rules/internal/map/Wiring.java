package org.fovea.rules.internal.map;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.rule.Space;
import org.fovea.rules.internal.type.EventType;

/**
 * The maps of an application as one network. Its stations are sockets, services and their exception ports.
 *
 * @param channels those that leave each station, by its name
 * @param wanted the types of the events that are worth taking in
 */
public record Wiring(List<Service> services, Map<String, List<Channel>> channels, List<EventType> wanted) {
    public static final String INPUT = "input";
    public static final String OUTPUT = "output";

    /** It carries the events that fit both an output port and an input port. */
    public record Channel(String target, List<EventType> outputs, List<EventType> inputs) {
        public boolean carries(EventType type) {
            return type.conformsToAny(outputs) && type.conformsToAny(inputs);
        }
    }

    public List<Channel> from(String station) {
        return channels.getOrDefault(station, List.of());
    }

    /** One service runs everything and hears what it emits. What it does not take itself goes out. */
    public static Wiring usual(EventTypes types, List<DecisionGraph> rules, Collection<Space> spaces) {
        for (DecisionGraph rule : rules) {
            for (EventType emitted : rule.emitted()) {
                if (emitted.conformsToAny(rule.triggers()) && !emitted.conformsTo(types.named(EventTypes.RESPONSE))) {
                    throw rule.node()
                            .key()
                            .error(
                                    "cycle",
                                    "this rule would be triggered by each " + emitted + " that it publishes",
                                    "emit another type, or put it before the other rules in a map");
                }
            }
        }
        Service service = Service.of("main", rules, spaces);
        EventType response = types.named(EventTypes.RESPONSE);
        EventType error = types.named(EventTypes.ERROR);
        List<EventType> all = List.of(types.named(EventTypes.ROOT));
        List<EventType> takes = service.takes(all.get(0));
        List<EventType> inner = service.emits().stream()
                .filter(type -> !type.conformsTo(response))
                .toList();
        List<EventType> outward = service.emits().stream()
                .filter(type ->
                        type.conformsTo(response) || types.stream(type).isPresent() || !type.conformsToAny(takes))
                .toList();
        return new Wiring(
                List.of(service),
                Map.of(
                        INPUT,
                        List.of(new Channel(service.name(), all, takes)),
                        service.name(),
                        List.of(new Channel(service.name(), inner, takes), new Channel(OUTPUT, outward, all)),
                        service.errors(),
                        takes.contains(error) ? List.of(new Channel(service.name(), all, all)) : List.of()),
                takes);
    }
}
