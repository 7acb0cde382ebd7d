package org.fovea.api.partition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.topology.TopologyState;

/** Which partition has which rules, and so needs which streams. Immutable. */
public final class Partitioning {
    /** The partition of a stream that no rule reads. */
    public static final int NONE = -1;

    private final int count;
    private final int[] ofStream;
    private final int[] ofRule;
    private final long[] keys;

    /** Keeps the arrays. The first is by stream number, and the others are by rank. */
    public Partitioning(int count, int[] ofStream, int[] ofRule, long[] keys) {
        this.count = count;
        this.ofStream = ofStream;
        this.ofRule = ofRule;
        this.keys = keys;
    }

    public int count() {
        return count;
    }

    public int ofStream(int stream) {
        return stream < ofStream.length ? ofStream[stream] : NONE;
    }

    /** The ranks of a partition's rules, ascending. */
    public int[] ranks(int partition) {
        return IntStream.range(0, ofRule.length)
                .filter(rank -> ofRule[rank] == partition)
                .toArray();
    }

    /** The events that each partition needs, in their order. */
    public List<EventBatch> split(EventBatch batch) {
        List<EventBatch.Builder> parts = Stream.generate(() -> new EventBatch.Builder(batch.size() / count))
                .limit(count)
                .toList();
        for (int i = 0; i < batch.size(); i++) {
            int partition = ofStream(batch.stream(i));
            if (partition != NONE) {
                parts.get(partition).add(batch.time(i), batch.stream(i), batch.value(i), batch.payload(i));
            }
        }
        return parts.stream().map(EventBatch.Builder::build).toList();
    }

    /** What a state, which may be from other knowledge, says of each partition's rules. */
    public List<TopologyState> split(TopologyState state) {
        Map<Long, TopologyState.Rule> saved = new HashMap<>();
        state.rules().forEach(rule -> saved.put(rule.key(), rule));
        List<List<TopologyState.Rule>> parts = Stream.<List<TopologyState.Rule>>generate(ArrayList::new)
                .limit(count)
                .toList();
        for (int rank = 0; rank < keys.length && !saved.isEmpty(); rank++) {
            TopologyState.Rule rule = saved.get(keys[rank]);
            if (rule != null) {
                parts.get(ofRule[rank]).add(rule);
            }
        }
        return parts.stream()
                .map(rules -> new TopologyState(state.position(), List.copyOf(rules)))
                .toList();
    }

    /** The state of the whole, from a snapshot of each partition at one watermark. */
    public TopologyState join(List<TopologyState> parts) {
        int[] next = new int[count];
        List<TopologyState.Rule> rules = new ArrayList<>(ofRule.length);
        for (int partition : ofRule) {
            rules.add(parts.get(partition).rules().get(next[partition]++));
        }
        return new TopologyState(parts.get(0).position(), List.copyOf(rules));
    }
}
