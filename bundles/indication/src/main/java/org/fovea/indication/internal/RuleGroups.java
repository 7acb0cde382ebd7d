package org.fovea.indication.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.partition.Partitioning;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.topology.TopologyPlan;

/** Finds the rules that are linked by their streams, and deals these groups out to partitions. */
final class RuleGroups {
    private final TopologyPlan plan;

    /** By rank: an earlier rule of the same group, or the rule itself if it is the first. */
    private final int[] earlier;

    /** By stream number: the first rule that reads it. */
    private int[] firstReader = new int[0];

    RuleGroups(TopologyPlan plan) {
        this.plan = plan;
        earlier = IntStream.range(0, plan.rules().size()).toArray();
        Map<StreamRef, Integer> firstUser = new HashMap<>();
        for (int rank = 0; rank < earlier.length; rank++) {
            RuleInstance rule = plan.rules().get(rank);
            for (StreamRef input : rule.binding().inputs()) {
                link(
                        rank,
                        input instanceof StreamRef.External external
                                ? read(external.stream(), rank)
                                : firstUser.merge(input, rank, Math::min));
            }
            if (rule.output() != null) {
                link(rank, firstUser.merge(rule.output(), rank, Math::min));
            }
        }
    }

    /** Runs of neighbouring groups with about as many rules each, since their streams are mostly neighbours too. */
    Partitioning dealTo(int partitions) {
        int[] sizes = new int[earlier.length];
        for (int rank = 0; rank < earlier.length; rank++) {
            sizes[first(rank)]++;
        }
        int[] ofRule = new int[earlier.length];
        long dealt = 0;
        for (int rank = 0; rank < ofRule.length; rank++) {
            ofRule[rank] = first(rank) == rank
                    ? (int) ((dealt + sizes[rank] / 2) * partitions / ofRule.length)
                    : ofRule[first(rank)];
            dealt += sizes[rank];
        }
        return new Partitioning(
                partitions,
                Arrays.stream(firstReader)
                        .map(rank -> rank < 0 ? Partitioning.NONE : ofRule[rank])
                        .toArray(),
                ofRule,
                IntStream.range(0, ofRule.length).mapToLong(plan::key).toArray());
    }

    private int read(int stream, int rank) {
        int known = firstReader.length;
        if (stream >= known) {
            firstReader = Arrays.copyOf(firstReader, Math.max(stream + 1, known * 2));
            Arrays.fill(firstReader, known, firstReader.length, -1);
        }
        if (firstReader[stream] < 0) {
            firstReader[stream] = rank;
        }
        return firstReader[stream];
    }

    private void link(int one, int other) {
        int a = first(one);
        int b = first(other);
        earlier[Math.max(a, b)] = Math.min(a, b);
    }

    private int first(int rank) {
        int at = rank;
        while (earlier[at] != at) {
            earlier[at] = earlier[earlier[at]];
            at = earlier[at];
        }
        return at;
    }
}
