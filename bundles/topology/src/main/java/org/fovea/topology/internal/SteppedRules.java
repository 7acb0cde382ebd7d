package org.fovea.topology.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.MeasurementEvent;

/** The rules that are evaluated instant by instant: their subscriptions, and when each is next due. */
final class SteppedRules {
    private final Map<Integer, List<Reader>> externalReaders = new HashMap<>();
    private final Map<StreamRef, List<Reader>> interimReaders = new HashMap<>();
    private final NavigableSet<Rule> due =
            new TreeSet<>(Comparator.<Rule>comparingLong(rule -> rule.time).thenComparingInt(rule -> rule.rank));

    private boolean empty = true;

    void add(RuleGroup group, int instance, int rank, List<StreamRef> inputs, long firstDue) {
        empty = false;
        Rule rule = new Rule(group, instance, rank);
        for (int slot = 0; slot < inputs.size(); slot++) {
            if (inputs.get(slot) instanceof StreamRef.External external) {
                externalReaders
                        .computeIfAbsent(external.stream(), stream -> new ArrayList<>(1))
                        .add(new Reader(rule, slot, external.node()));
            } else {
                interimReaders
                        .computeIfAbsent(inputs.get(slot), stream -> new ArrayList<>(1))
                        .add(new Reader(rule, slot, ""));
            }
        }
        schedule(rule, firstDue);
    }

    boolean readsExternalStreams() {
        return !externalReaders.isEmpty();
    }

    boolean mayFireBefore(long time) {
        return !empty && (readsExternalStreams() || nextTime() < time);
    }

    void deliver(EventBatch batch, int index) {
        for (Reader reader : externalReaders.getOrDefault(batch.stream(index), List.of())) {
            deliver(
                    reader,
                    new MeasurementEvent(reader.node(), batch.time(index), batch.value(index), batch.payload(index)));
        }
    }

    void publish(StreamRef.Interim stream, MeasurementEvent event) {
        interimReaders.getOrDefault(stream, List.of()).forEach(reader -> deliver(reader, event));
    }

    long nextTime() {
        return due.isEmpty() ? RuleGroup.NEVER : due.first().time;
    }

    boolean comesBefore(long time, int rank) {
        return nextTime() < time || (nextTime() == time && due.first().rank < rank);
    }

    void stepNext(Firings firings) {
        Rule rule = due.first();
        long time = rule.time;
        schedule(rule, RuleGroup.NEVER);
        // By slot, so that the way in which a file interleaves its streams cannot matter.
        rule.inbox.sort(Comparator.comparingInt(Arrival::slot));
        firings.turn(rule.rank, time, () -> {
            rule.inbox.forEach(arrival -> rule.group.insert(rule.instance, arrival.slot(), arrival.event()));
            schedule(rule, rule.group.fire(rule.instance, time));
        });
        rule.inbox.clear();
    }

    private void deliver(Reader reader, MeasurementEvent event) {
        reader.rule().inbox.add(new Arrival(reader.slot(), event));
        schedule(reader.rule(), event.getTimestamp());
    }

    private void schedule(Rule rule, long time) {
        if (rule.time != time) {
            due.remove(rule);
            rule.time = time;
            if (time != RuleGroup.NEVER) {
                due.add(rule);
            }
        }
    }

    private record Reader(Rule rule, int slot, String node) {}

    private record Arrival(int slot, MeasurementEvent event) {}

    private static final class Rule {
        private final RuleGroup group;
        private final int instance;
        private final int rank;
        private final List<Arrival> inbox = new ArrayList<>();
        private long time = RuleGroup.NEVER;

        Rule(RuleGroup group, int instance, int rank) {
            this.group = group;
            this.instance = instance;
            this.rank = rank;
        }
    }
}
