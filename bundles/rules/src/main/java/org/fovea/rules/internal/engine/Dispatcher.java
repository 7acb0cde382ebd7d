package org.fovea.rules.internal.engine;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.Interruption;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.entity.EntityTable;
import org.fovea.rules.internal.graph.Trigger;
import org.fovea.rules.internal.map.EventTypes;
import org.fovea.rules.internal.map.Wiring;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.TypedEvent;
import org.jspecify.annotations.Nullable;

/** Carries events and notifications between the services, and holds what they share. */
final class Dispatcher {
    private static final int MOST_HOPS = 32;
    private static final int MOST_EFFECTS = 1_000_000;

    final Agenda agenda = new Agenda();
    final Lines lines;
    final Map<String, RuleService> services = new LinkedHashMap<>();

    /** The entities that are not internal. */
    final Map<EntityDefinition, EntityTable> tables = new LinkedHashMap<>();

    long steps;
    long serial;

    private final Plan plan;
    private final ProgramHost host;
    private final Queue<Delivery> queue = new ArrayDeque<>();
    private final Map<EntityDefinition, Set<String>> watched = new HashMap<>();
    private int effects;

    /**
     * An event on its way.
     *
     * @param rule the one that published it
     * @param hops how many steps lie between it and what came from outside
     */
    record Parcel(
            TypedEvent event,
            @Nullable String rule,
            @Nullable TypedEvent cause,
            int hops) {}

    private record Delivery(String target, Parcel parcel) {}

    Dispatcher(Plan plan, ProgramHost host) {
        this.plan = plan;
        this.host = host;
        lines = new Lines(plan, host);
        plan.entities().values().stream()
                .filter(entity -> !entity.isInternal())
                .forEach(entity -> tables.put(entity, new EntityTable(entity)));
    }

    long nextSerial() {
        return ++serial;
    }

    EventType errorType() {
        return plan.types().named(EventTypes.ERROR);
    }

    EntityTable table(EntityDefinition entity) {
        return Objects.requireNonNull(tables.get(entity));
    }

    boolean isWatched(EntityDefinition entity) {
        return services.values().stream().anyMatch(service -> service.watches(entity));
    }

    /** The query properties that some graph reads which watches the entity. */
    Set<String> watchedProperties(EntityDefinition entity) {
        return watched.computeIfAbsent(
                entity,
                first -> plan.wiring().services().stream()
                        .flatMap(service -> service.graphs().stream())
                        .filter(graph -> graph.triggers().contains(entity.notificationType()))
                        .flatMap(graph -> graph.levels().stream())
                        .flatMap(level -> level.usage().properties().stream())
                        .collect(Collectors.toSet()));
    }

    boolean isConnected(String station) {
        return !plan.wiring().from(station).isEmpty();
    }

    /** It arrives after the step, in {@link #settle}. */
    void send(String station, Parcel parcel) {
        for (Wiring.Channel channel : plan.wiring().from(station)) {
            if (channel.carries(parcel.event().type()) && allows(parcel.hops())) {
                queue.add(new Delivery(channel.target(), parcel));
            }
        }
    }

    void notify(Trigger.Notification update, @Nullable RuleInstance owner, long time, int hops) {
        if (allows(hops)) {
            for (RuleService service : owner == null ? services.values() : List.of(owner.service)) {
                service.notify(update, owner, time, hops);
            }
        }
    }

    private boolean allows(int hops) {
        Interruption.check();
        if (hops <= MOST_HOPS && ++effects <= MOST_EFFECTS) {
            return true;
        }
        report(new Failure(
                hops > MOST_HOPS
                        ? "rules trigger each other in a loop, which is cut after " + MOST_HOPS + " steps"
                        : "one event leads to over 1,000,000 others, and the rest are dropped"));
        return false;
    }

    /** Delivers all that has been sent, and all that follows from it, first in, first out. */
    void settle(long time) {
        try {
            for (Delivery next = queue.poll(); next != null; next = queue.poll()) {
                deliver(next.target(), next.parcel(), time);
            }
        } finally {
            queue.clear();
            effects = 0;
        }
        for (RuleService service : services.values()) {
            service.sessions().forEach(Sessions::enforceLimit);
        }
    }

    private void deliver(String target, Parcel parcel, long time) {
        RuleService service = services.get(target);
        if (service != null) {
            service.receive(parcel.event(), time, parcel.hops());
        } else if (target.equals(Wiring.OUTPUT)) {
            lines.output(parcel, time);
        } else {
            send(target, new Parcel(parcel.event(), parcel.rule(), parcel.cause(), parcel.hops() + 1));
        }
    }

    void report(Failure failure) {
        host.problem(Objects.requireNonNullElse(failure.position(), plan.position()), failure.problem());
    }
}
