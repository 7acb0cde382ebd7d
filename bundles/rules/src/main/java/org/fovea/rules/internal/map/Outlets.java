package org.fovea.rules.internal.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.program.Input;
import org.fovea.api.program.Outlet;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.internal.type.Values;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** The derived streams that an application writes, and the inputs that can cause a write to each. */
public final class Outlets {
    private final Map<EventType, String> streams = new HashMap<>();
    private final List<Outlet> outlets = new ArrayList<>();

    public Outlets(EventTypes types, Wiring wiring, SenseSocket socket) {
        Map<String, YamlNode> places = new LinkedHashMap<>();
        for (EventType type : types.all().values()) {
            types.stream(type).ifPresent(name -> {
                streams.put(type, name.text());
                places.putIfAbsent(name.text(), name);
            });
        }
        List<DecisionGraph> rules = wiring.services().stream()
                .flatMap(service -> service.rules().stream())
                .distinct()
                .toList();
        places.forEach((stream, place) -> {
            List<EventType> written = types.all().values().stream()
                    .filter(type -> stream.equals(streams.get(type)))
                    .toList();
            Set<EventType> causes = causes(written, rules);
            boolean anything = types.named(EventTypes.ERROR).conformsToAny(causes);
            List<Input> inputs = socket.inputs().stream()
                    .filter(input -> anything || socket.typesOf(input).anyMatch(type -> type.conformsToAny(causes)))
                    .toList();
            outlets.add(new Outlet(stream, inputs, place.position()));
        });
    }

    /** Follows the infrastructural rules backwards, through the events that they emit and the entities that they update. */
    private static Set<EventType> causes(List<EventType> written, List<DecisionGraph> rules) {
        Set<EventType> causes = new HashSet<>(written);
        boolean grown = true;
        while (grown) {
            grown = false;
            for (DecisionGraph rule : rules) {
                boolean leads = Stream.concat(
                                rule.emitted().stream(),
                                rule.updated().stream().map(EntityDefinition::notificationType))
                        .anyMatch(effect -> causes.stream().anyMatch(effect::overlaps));
                grown |= leads && causes.addAll(rule.triggers());
            }
        }
        return causes;
    }

    public List<Outlet> all() {
        return List.copyOf(outlets);
    }

    /** The event as its stream carries it, or null if its type has no stream. */
    public @Nullable Event published(TypedEvent event, long now) {
        String stream = streams.get(event.type());
        if (stream == null) {
            return null;
        }
        Map<String, @Nullable Object> fields = Values.plainMap(event.attributes());
        return new Event(
                stream,
                fields.get("node") instanceof String node ? node : null,
                now,
                fields.get("value") instanceof Number value ? value.doubleValue() : Double.NaN,
                fields.get("text") instanceof String text ? text : null,
                fields);
    }
}
