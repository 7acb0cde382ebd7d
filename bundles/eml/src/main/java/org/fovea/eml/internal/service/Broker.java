package org.fovea.eml.internal.service;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.document.PatternDocument;
import org.fovea.eml.internal.document.VirtualSensor;
import org.fovea.eml.internal.engine.Output;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.Network;
import org.fovea.eml.internal.model.Schedule;
import org.fovea.eml.internal.model.Trigger;
import org.fovea.eml.internal.model.View;
import org.fovea.eml.internal.program.HostProblems;
import org.fovea.eml.internal.program.MatchLine;
import org.fovea.eml.internal.program.StreamEvents;
import org.fovea.eml.internal.value.Saved;
import org.jspecify.annotations.Nullable;

/** Hands observations to the subscriptions and registered virtual sensors, oldest first, and logs what they put out. */
final class Broker {
    private static final int MAX_STREAMS = 50;
    private static final int SHORTEST_PERIOD = 100;

    private final ProgramHost host;
    private final Extensions extensions;
    private final Map<String, Subscription> subscriptions = new LinkedHashMap<>();
    private final NavigableSet<String> streams = new TreeSet<>();
    private final Deque<Event> derived = new ArrayDeque<>();
    private final Map<String, Quota> quotas = new HashMap<>();
    private long now;

    Broker(ProgramHost host, Extensions extensions) {
        this.host = host;
        this.extensions = extensions;
    }

    long now() {
        return now;
    }

    Collection<Subscription> all() {
        return Collections.unmodifiableCollection(subscriptions.values());
    }

    Optional<Subscription> find(String id) {
        return Optional.ofNullable(subscriptions.get(id));
    }

    /** The inputs other than {@code input} that subscriptions have. */
    NavigableSet<String> streams() {
        return Collections.unmodifiableNavigableSet(streams);
    }

    /** Changes nothing. */
    Subscription compile(Saved request) {
        Subscription subscription = subscription(request);
        PatternDocument document = subscription.open(extensions);
        for (EventPattern pattern : document.network().patterns()) {
            long period =
                    pattern.view() instanceof View.Batch batch && batch.forced() ? batch.duration() : Long.MAX_VALUE;
            if (pattern.trigger() instanceof Trigger.Timer timer && timer.schedule() instanceof Schedule.Every every) {
                period = Math.min(period, every.period());
            }
            if (period < SHORTEST_PERIOD) {
                throw new InputException(
                        pattern.position(),
                        "too-large",
                        "a subscription's timer may fire every " + SHORTEST_PERIOD + " ms at most");
            }
        }
        if (subscription.streams().size() > MAX_STREAMS) {
            throw new InputException(
                    SourcePosition.of("request"),
                    "too-large",
                    "a subscription may read at most " + MAX_STREAMS + " streams");
        }
        VirtualSensor sensor = document.sensor();
        if (sensor != null) {
            refuseLoop(sensor);
        }
        return subscription;
    }

    private Subscription subscription(Saved fields) {
        Quota quota = fields.flag("administrator")
                ? null
                : quotas.computeIfAbsent(fields.text("ownerId"), first -> new Quota());
        return new Subscription(fields, quota, new HostProblems(host, fields.text("id") + ": "), this::put);
    }

    private void refuseLoop(VirtualSensor sensor) {
        List<VirtualSensor> others = new ArrayList<>();
        all().stream()
                .map(Subscription::sensor)
                .filter(other -> other != null && !other.id().equals(sensor.id()))
                .forEach(others::add);
        Deque<VirtualSensor> reached = new ArrayDeque<>(List.of(sensor));
        while (!reached.isEmpty()) {
            VirtualSensor next = reached.remove();
            if (next.feeds(sensor)) {
                throw new InputException(
                        sensor.position(), "sensor-loop", sensor.id() + " would feed itself by way of " + next.id());
            }
            others.stream().filter(next::feeds).forEach(reached::add);
            others.removeIf(next::feeds);
        }
    }

    /** A virtual sensor replaces the one of its id. */
    void add(Subscription subscription) {
        VirtualSensor sensor = subscription.sensor();
        subscriptions.values().removeIf(other -> sensor != null && other.isSensor(sensor.id()));
        subscriptions.put(subscription.id(), subscription);
        streams.addAll(subscription.streams());
        subscription.start(now);
    }

    void remove(Subscription subscription) {
        subscriptions.remove(subscription.id());
        subscription.discard();
        streams.clear();
        all().forEach(each -> streams.addAll(each.streams()));
    }

    long nextDue() {
        return all().stream().mapToLong(Subscription::nextDue).min().orElse(Long.MAX_VALUE);
    }

    /** The timers of virtual sensors go first and in order of time, since their results are others' events. */
    void advance(long time) {
        all().forEach(Subscription::renewBudgets);
        quotas.values().forEach(Quota::beginRequest);
        List<Subscription> sensors =
                all().stream().filter(each -> each.sensor() != null).toList();
        while (true) {
            Subscription first = sensors.stream()
                    .min(Comparator.comparingLong(Subscription::nextDue))
                    .orElse(null);
            if (first == null || first.nextDue() > time) {
                break;
            }
            now = Math.max(now, first.nextDue());
            first.tick(time);
            drain();
        }
        now = time;
        for (Subscription subscription : List.copyOf(all())) {
            subscription.advance(time);
            if (subscription.termination() <= time) {
                remove(subscription);
            }
        }
    }

    void dispatch(List<String> inputs, Event event) {
        quotas.values().forEach(Quota::beginEvent);
        all().forEach(subscription -> subscription.accept(inputs, event, now));
        drain();
    }

    private void drain() {
        for (Event next = derived.poll(); next != null; next = derived.poll()) {
            for (Subscription subscription : all()) {
                subscription.accept(List.of(Network.INPUT), next, now);
            }
        }
    }

    private void put(Subscription subscription, Output output) {
        VirtualSensor sensor = subscription.sensor();
        Event event = sensor == null ? output.event() : sensor.observe(output, subscription.problems());
        if (event == null) {
            return;
        }
        Map<String, @Nullable Object> line =
                MatchLine.of(output, event, sensor == null ? output.value() : StreamEvents.reported(event));
        if (sensor == null) {
            line.put("subscription", subscription.id());
            line.put("topic", event.message().topic());
            String message = event.message().isPresent() ? event.message().xml() : DerivedEventWriter.write(output);
            line.put("message", message);
            subscription.countWritten(message);
        } else {
            derived.add(event);
        }
        host.match(output.name(), event.time().end(), line);
    }

    Map<String, Object> save() {
        Map<String, Object> state = new LinkedHashMap<>();
        state.put("now", now);
        state.put("subscriptions", all().stream().map(Subscription::save).toList());
        return state;
    }

    void restore(Saved state) {
        now = state.number("now");
        for (Saved saved : state.parts("subscriptions")) {
            Subscription subscription = subscription(saved);
            subscription.reopen(extensions);
            subscriptions.put(subscription.id(), subscription);
            streams.addAll(subscription.streams());
        }
    }
}
