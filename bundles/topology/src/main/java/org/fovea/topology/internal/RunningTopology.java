package org.fovea.topology.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fovea.api.engine.BatchRuleGroup;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.topology.Topology;
import org.fovea.api.topology.TopologyHost;
import org.fovea.api.topology.TopologyState;
import org.jspecify.annotations.Nullable;

/**
 * Merges two kinds of work into the firing order. Rules that an engine can match a batch ahead are scanned, and only
 * their matches wait for their turn. The others are stepped through every instant that concerns them.
 */
final class RunningTopology implements Topology {
    private static final Comparator<Waiting> TURN =
            (a, b) -> a.time() == b.time() ? Integer.compare(a.rank(), b.rank()) : Long.compare(a.time(), b.time());

    private final List<Group> groups = new ArrayList<>();
    private final Scanned[] scanned;
    private final SteppedRules stepped = new SteppedRules();
    private final Firings firings;
    private final RuleKeys keys;
    private final long[] starts;
    private long position;

    /** A rule's rank is its place in this list. */
    RunningTopology(List<RuleInstance> rules, RuleKeys keys, TopologyState state, TopologyHost host) {
        position = state.position();
        this.keys = keys;
        List<TopologyState.Rule> saved = keys.find(state);
        starts = saved.stream().mapToLong(TopologyState.Rule::start).toArray();
        firings = new Firings(rules, starts, host, stepped::publish);
        Map<Kind, IntStream.Builder> kinds = new LinkedHashMap<>();
        for (int rank = 0; rank < rules.size(); rank++) {
            kinds.computeIfAbsent(Kind.of(rules.get(rank), starts[rank], position), kind -> IntStream.builder())
                    .add(rank);
        }
        List<Scanned> scans = new ArrayList<>();
        kinds.forEach((kind, ranks) ->
                addGroup(kind, ranks.build().toArray(), rules, saved).ifPresent(scans::add));
        scanned = scans.toArray(Scanned[]::new);
    }

    /** Returns the group if it is to be scanned. */
    private Optional<Scanned> addGroup(
            Kind kind, int[] ranks, List<RuleInstance> rules, List<TopologyState.Rule> saved) {
        List<RuleBinding> bindings =
                Arrays.stream(ranks).mapToObj(rank -> rules.get(rank).binding()).toList();
        RuleGroup group = kind.rule.instantiate(bindings, kind.start, firings);
        groups.add(new Group(group, ranks));
        Optional<Scanned> scan = group instanceof BatchRuleGroup batchGroup && !kind.readsInterim
                ? Optional.of(new Scanned(batchGroup, ranks))
                : Optional.empty();
        for (int i = 0; i < ranks.length; i++) {
            TopologyState.Rule rule = saved.get(ranks[i]);
            if (rule.stopped()) {
                firings.stop(ranks[i]);
            }
            long due = kind.start < position ? group.resume(i, rule.held(), position) : kind.start;
            if (scan.isEmpty()) {
                stepped.add(group, i, ranks[i], bindings.get(i).inputs(), due);
            }
        }
        return scan;
    }

    @Override
    public void advance(EventBatch batch, long until, Workers workers) {
        List<Waiting> matches = scan(batch, until, workers);
        // A live source hands over one event at a time, and most lead to nothing.
        if (!matches.isEmpty() || stepped.mayFireBefore(until)) {
            takeTurns(matches, batch, until);
        }
        position = Math.max(position, until);
    }

    @Override
    public TopologyState snapshot() {
        long[] distinct = keys.distinct();
        TopologyState.Rule[] rules = new TopologyState.Rule[starts.length];
        for (Group group : groups) {
            for (int i = 0; i < group.ranks.length; i++) {
                int rank = group.ranks[i];
                boolean stopped = firings.isStopped(rank);
                List<HeldEvent> held = stopped
                        ? List.of()
                        : group.rules.held(i, position).stream()
                                .map(PlainData::storable)
                                .toList();
                rules[rank] = new TopologyState.Rule(distinct[rank], starts[rank], stopped, held);
            }
        }
        return new TopologyState(position, List.of(rules));
    }

    private void takeTurns(List<Waiting> found, EventBatch batch, long until) {
        // The sort is stable, so one rule's matches at one instant keep their order.
        if (found.size() > 1) {
            found.sort(TURN);
        }
        Deque<Waiting> matches = new ArrayDeque<>(found);
        int next = stepped.readsExternalStreams() ? 0 : batch.size();
        while (true) {
            Waiting match = matches.peek();
            long time = Math.min(stepped.nextTime(), match == null ? RuleGroup.NEVER : match.time());
            if (next < batch.size() && batch.time(next) <= time) {
                stepped.deliver(batch, next++);
            } else if (time >= until) {
                return;
            } else if (match != null && !stepped.comesBefore(match.time(), match.rank())) {
                firings.turn(match.rank(), time, matches.remove().consequence());
            } else {
                stepped.stepNext(firings);
            }
        }
    }

    private List<Waiting> scan(EventBatch batch, long until, Workers workers) {
        List<Waiting> matches = List.of();
        for (Scanned group : scanned) {
            List<BatchRuleGroup.Match> found = group.rules.scan(batch, until, workers);
            if (!found.isEmpty()) {
                matches = group.queue(found, matches);
            }
        }
        return matches;
    }

    @Override
    public void close() {
        groups.forEach(group -> group.rules.close());
    }

    /** Instances that can share a group. */
    private static final class Kind {
        private final CompiledRule rule;
        private final boolean readsInterim;
        private final long start;

        private Kind(CompiledRule rule, boolean readsInterim, long start) {
            this.rule = rule;
            this.readsInterim = readsInterim;
            this.start = start;
        }

        static Kind of(RuleInstance instance, long start, long position) {
            boolean readsInterim = false;
            for (StreamRef input : instance.binding().inputs()) {
                readsInterim |= input instanceof StreamRef.Interim;
            }
            boolean forgotten = start < position && !instance.rule().remembersStart();
            return new Kind(instance.rule(), readsInterim, forgotten ? position - 1 : start);
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // A rule is compiled once, and comparing its parts would be slow.
        public boolean equals(@Nullable Object other) {
            return other instanceof Kind kind
                    && rule == kind.rule
                    && readsInterim == kind.readsInterim
                    && start == kind.start;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(rule) + Long.hashCode(start);
        }
    }

    private record Waiting(long time, int rank, Runnable consequence) {}

    private static final class Scanned {
        private final BatchRuleGroup rules;
        private final int[] ranks;

        Scanned(BatchRuleGroup rules, int[] ranks) {
            this.rules = rules;
            this.ranks = ranks;
        }

        List<Waiting> queue(List<BatchRuleGroup.Match> found, List<Waiting> earlier) {
            List<Waiting> all = earlier.isEmpty() ? new ArrayList<>(found.size()) : earlier;
            for (BatchRuleGroup.Match match : found) {
                all.add(new Waiting(match.time(), ranks[match.instance()], match.consequence()));
            }
            return all;
        }
    }

    private static final class Group {
        private final RuleGroup rules;
        private final int[] ranks;

        Group(RuleGroup rules, int[] ranks) {
            this.rules = rules;
            this.ranks = ranks;
        }
    }
}
