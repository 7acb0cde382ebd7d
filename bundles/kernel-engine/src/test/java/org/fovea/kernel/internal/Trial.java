package org.fovea.kernel.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.fovea.api.engine.BatchRuleGroup;
import org.fovea.api.engine.BatchRuleGroup.Match;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.MeasurementEvent;

/** Instances and their events from time 0 until {@code end}, to be run through an engine. */
record Trial(List<RuleBinding> instances, EventBatch events, long end) {
    private static final double[] ODD_VALUES = {
        1e17,
        -1e17,
        1e-9,
        0.1,
        1e300,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        Double.MIN_VALUE,
        -0.0,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };
    private static final String[] TEXTS = {"up", "down", "5", "5.0", ""};
    private static final int[] GAPS = {1, 500, 999, 1000, 1000, 1000, 1000, 2000, 3000, 20_000};

    /** Some instances share streams, some streams have no reader, and values are small enough to hit thresholds. */
    static Trial random(Random random, int instanceCount, int eventCount) {
        return random(random, instanceCount, eventCount, 1 + random.nextInt(2 * instanceCount * Rules.SLOTS));
    }

    /** {@code crowd} is the mean number of events at one instant. */
    static Trial random(Random random, int instanceCount, int eventCount, int crowd) {
        int streams = instanceCount * Rules.SLOTS + 1;
        int spacing = random.nextBoolean() ? 1 : 1000;
        List<RuleBinding> instances = new ArrayList<>();
        for (int instance = 0; instance < instanceCount; instance++) {
            List<StreamRef> inputs = new ArrayList<>();
            for (int slot = 0; slot < Rules.SLOTS; slot++) {
                int stream = random.nextInt(5) == 0 ? random.nextInt(streams) : instance * Rules.SLOTS + slot;
                inputs.add(new StreamRef.External(7 + stream * spacing, "t:n" + stream % 3, "Reading"));
            }
            instances.add(new RuleBinding(
                    inputs,
                    List.of(
                            random.nextInt(12) / 2.0,
                            random.nextInt(4),
                            (long) random.nextInt(6),
                            "t:n" + random.nextInt(3),
                            random.nextBoolean(),
                            Set.of("t:n1"))));
        }
        EventBatch.Builder events = new EventBatch.Builder(eventCount);
        int oddness = random.nextInt(3) * 8;

        long time = random.nextInt(2) * 1000L;
        for (int event = 0; event < eventCount; event++) {
            int stream = 7 + random.nextInt(streams) * spacing;
            if (random.nextInt(200) < oddness) {
                events.add(time, stream, Double.NaN, TEXTS[random.nextInt(TEXTS.length)]);
            } else if (random.nextInt(100) < oddness) {
                events.add(time, stream, ODD_VALUES[random.nextInt(ODD_VALUES.length)], null);
            } else {
                events.add(
                        time, stream, random.nextBoolean() ? random.nextInt(9) - 1 : random.nextInt(80) / 10.0, null);
            }
            time += random.nextInt(crowd) == 0 ? GAPS[random.nextInt(GAPS.length)] : 0;
        }
        return new Trial(instances, events.build(), time + 1 + random.nextInt(3) * 2999L);
    }

    /** Each instance has one stream, mostly its own and in its order. */
    Trial onOneSlot(Random random) {
        List<RuleBinding> single = new ArrayList<>();
        for (RuleBinding instance : instances) {
            int stream = 2 * (random.nextInt(100) == 0 ? random.nextInt(instances.size()) : single.size());
            single.add(new RuleBinding(
                    List.of(new StreamRef.External(stream, "t:n" + stream % 3, "Reading")), instance.arguments()));
        }
        return new Trial(single, events, end);
    }

    /** The same instances, with streams that report every second in one order, but for a few lapses and repeats. */
    Trial ticking(Random random, int seconds) {
        int[] streams =
                readers().keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
        EventBatch.Builder ticks = new EventBatch.Builder(0);
        for (int second = 0; second < seconds; second++) {
            for (int stream : streams) {
                for (int count = random.nextInt(20) > 0 ? 1 : random.nextInt(3); count > 0; count--) {
                    int like = random.nextInt(events.size());
                    ticks.add(second * 1000L, stream, events.value(like), events.payload(like));
                }
            }
        }
        return new Trial(instances, ticks.build(), seconds * 1000L + 2999);
    }

    /** Steps through the instants, as the runner of a topology does. */
    List<String> step(CompiledRule rule) {
        Transcript transcript = new Transcript();
        Map<Integer, List<Reader>> readers = readers();
        long[] due = new long[instances.size()];
        int event = 0;
        try (RuleGroup group = rule.instantiate(instances, 0, transcript)) {
            for (long time = 0; time < end; ) {
                for (; event < events.size() && events.time(event) == time; event++) {
                    for (Reader reader : readers.getOrDefault(events.stream(event), List.of())) {
                        group.insert(
                                reader.instance(),
                                reader.slot(),
                                new MeasurementEvent(reader.node(), time, events.value(event), events.payload(event)));
                        due[reader.instance()] = time;
                    }
                }
                long next = event < events.size() ? events.time(event) : end;
                for (int instance = 0; instance < due.length; instance++) {
                    if (due[instance] == time) {
                        transcript.turn(time, instance);
                        due[instance] = group.fire(instance, time);
                        assertThat(due[instance]).isGreaterThan(time);
                    }
                    next = Math.min(next, due[instance]);
                }
                time = next;
            }
        }
        return transcript.lines();
    }

    /** Scans in batches that are cut at random times, about as many as asked for. */
    List<String> scan(CompiledRule rule, Random random, int batches, Workers workers) {
        return scan(rule, random, batches, workers, false);
    }

    /** Scans all events as one batch. */
    List<String> scanWhole(CompiledRule rule, Workers workers) {
        Transcript transcript = new Transcript();
        BatchRuleGroup group = (BatchRuleGroup) rule.instantiate(instances, 0, transcript);
        fire(group.scan(events, end, workers), 0, end, transcript);
        return transcript.lines();
    }

    /** Like {@link #scan}, but a new group takes over after about every other batch. */
    List<String> scanAndResume(CompiledRule rule, Random random, int batches) {
        return scan(rule, random, batches, Workers.SINGLE, true);
    }

    private List<String> scan(CompiledRule rule, Random random, int batches, Workers workers, boolean resuming) {
        Transcript transcript = new Transcript();
        BatchRuleGroup group = (BatchRuleGroup) rule.instantiate(instances, 0, transcript);
        for (long from = 0; from < end; ) {
            long cut = from + 1 + random.nextLong(2 * end / batches + 1);
            // Events and expiries mostly fall on whole seconds, so cuts there and just after are the hard ones.
            long until = Math.min(end, Math.max(from + 1, cut / 1000 * 1000 + random.nextInt(2)));
            EventBatch batch = events.slice(events.indexOf(from), events.indexOf(until));
            fire(group.scan(batch, until, workers), from, until, transcript);
            from = until;
            if (resuming && random.nextBoolean()) {
                BatchRuleGroup next = (BatchRuleGroup) rule.instantiate(instances, 0, transcript);
                for (int instance = 0; instance < instances.size(); instance++) {
                    assertThat(next.resume(instance, group.held(instance, until), until))
                            .isGreaterThanOrEqualTo(until);
                }
                group = next;
            }
        }
        return transcript.lines();
    }

    private static void fire(List<Match> found, long from, long until, Transcript transcript) {
        List<Match> matches = new ArrayList<>(found);
        matches.sort(Comparator.comparingLong(Match::time).thenComparingInt(Match::instance));
        for (Match match : matches) {
            assertThat(match.time()).isBetween(from, until - 1);
            transcript.turn(match.time(), match.instance());
            match.consequence().run();
        }
    }

    private record Reader(int instance, int slot, String node) {}

    private Map<Integer, List<Reader>> readers() {
        Map<Integer, List<Reader>> readers = new HashMap<>();
        for (int instance = 0; instance < instances.size(); instance++) {
            for (int slot = 0; slot < instances.get(instance).inputs().size(); slot++) {
                StreamRef.External input =
                        (StreamRef.External) instances.get(instance).inputs().get(slot);
                readers.computeIfAbsent(input.stream(), stream -> new ArrayList<>())
                        .add(new Reader(instance, slot, input.node()));
            }
        }
        return readers;
    }
}
