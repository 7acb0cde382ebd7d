package org.fovea.topology.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.engine.BatchRuleGroup;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.topology.Topology;
import org.fovea.api.topology.TopologyHost;

/**
 * Merges two kinds of work into the firing order. Rules that an engine can match a batch ahead are scanned, and only
 * their matches wait for their turn. The others are stepped through every instant that concerns them.
 */
final class RunningTopology implements Topology {
    private static final Comparator<Waiting> TURN =
            Comparator.comparingLong(Waiting::time).thenComparingInt(Waiting::rank);

    private final List<RuleGroup> groups = new ArrayList<>();
    private final List<Scanned> scanned = new ArrayList<>();
    private final SteppedRules stepped = new SteppedRules();
    private final Firings firings;

    /** A rule's rank is its place in this list. */
    RunningTopology(List<RuleInstance> rules, long start, TopologyHost host) {
        firings = new Firings(rules, start, host, stepped::publish);
        Map<Kind, IntStream.Builder> kinds = new LinkedHashMap<>();
        for (int rank = 0; rank < rules.size(); rank++) {
            kinds.computeIfAbsent(Kind.of(rules.get(rank)), kind -> IntStream.builder())
                    .add(rank);
        }
        kinds.forEach((kind, members) -> {
            int[] ranks = members.build().toArray();
            List<RuleBinding> bindings = Arrays.stream(ranks)
                    .mapToObj(rank -> rules.get(rank).binding())
                    .toList();
            RuleGroup group = kind.rule().instantiate(bindings, start, firings);
            groups.add(group);
            if (group instanceof BatchRuleGroup batchGroup && !kind.readsInterim()) {
                scanned.add(new Scanned(batchGroup, ranks));
            } else {
                for (int i = 0; i < ranks.length; i++) {
                    stepped.add(group, i, ranks[i], bindings.get(i).inputs(), start);
                }
            }
        });
    }

    @Override
    public void advance(EventBatch batch, long until, Workers workers) {
        List<Waiting> matches = scan(batch, until, workers);
        // A live source hands over one event at a time, and most lead to nothing.
        if (!matches.isEmpty() || stepped.readsExternalStreams() || stepped.nextTime() < until) {
            takeTurns(matches, batch, until);
        }
    }

    private void takeTurns(List<Waiting> found, EventBatch batch, long until) {
        // The sort is stable, so one rule's matches at one instant keep their order.
        Deque<Waiting> matches = found.stream().sorted(TURN).collect(Collectors.toCollection(ArrayDeque::new));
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
        for (int i = 0; i < scanned.size(); i++) {
            Scanned rules = scanned.get(i);
            List<BatchRuleGroup.Match> found = rules.group.scan(batch, until, workers);
            if (!found.isEmpty()) {
                matches = matches.isEmpty() ? new ArrayList<>(found.size()) : matches;
                for (BatchRuleGroup.Match match : found) {
                    matches.add(new Waiting(match.time(), rules.ranks[match.instance()], match.consequence()));
                }
            }
        }
        return matches;
    }

    @Override
    public void close() {
        groups.forEach(RuleGroup::close);
    }

    /** Instances that can share a group. */
    private record Kind(CompiledRule rule, boolean readsInterim) {
        static Kind of(RuleInstance instance) {
            return new Kind(
                    instance.rule(),
                    instance.binding().inputs().stream().anyMatch(StreamRef.Interim.class::isInstance));
        }
    }

    private record Waiting(long time, int rank, Runnable consequence) {}

    private static final class Scanned {
        private final BatchRuleGroup group;
        private final int[] ranks;

        Scanned(BatchRuleGroup group, int[] ranks) {
            this.group = group;
            this.ranks = ranks;
        }
    }
}
