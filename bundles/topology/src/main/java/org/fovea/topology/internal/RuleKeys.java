package org.fovea.topology.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.model.Area;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.topology.TopologyState;

/** Recognises the instances of a phase 1 topology in a snapshot, by their rule's text, streams and arguments. */
final class RuleKeys {
    private static final StreamRef ANY_STREAM = new StreamRef.Interim(Area.of(), "");

    /** By rank. Equal instances have equal ones. */
    private final long[] fingerprints;

    private final boolean toldApart;

    /** For a part of a topology, whose keys are those that it has in the whole. */
    RuleKeys(long[] distinct) {
        fingerprints = distinct;
        toldApart = true;
    }

    RuleKeys(List<RuleInstance> rules) {
        toldApart = false;
        fingerprints = new long[rules.size()];
        Fingerprints values = new Fingerprints();
        IdentityHashMap<CompiledRule, Long> statements = new IdentityHashMap<>();
        for (int rank = 0; rank < fingerprints.length; rank++) {
            RuleInstance rule = rules.get(rank);
            if (rule.template().phase() == 1) {
                long hash = statements.computeIfAbsent(rule.rule(), first -> ofStatement(rule));
                for (StreamRef input : rule.binding().inputs()) {
                    hash = Fingerprints.combine(hash, values.of(input));
                }
                for (Object argument : rule.binding().arguments()) {
                    hash = Fingerprints.combine(hash, values.of(argument));
                }
                fingerprints[rank] = Fingerprints.combine(hash, values.of(rule.output()));
            }
        }
    }

    /** The keys by rank, with equal instances told apart by their order. */
    long[] distinct() {
        if (toldApart) {
            return fingerprints;
        }
        Map<Long, Integer> occurrences = new HashMap<>();
        long[] keys = new long[fingerprints.length];
        for (int rank = 0; rank < keys.length; rank++) {
            keys[rank] =
                    Fingerprints.combine(fingerprints[rank], occurrences.merge(fingerprints[rank], 1, Integer::sum));
        }
        return keys;
    }

    /** What a state says of each instance, by rank. One that it lacks starts at its position. */
    List<TopologyState.Rule> find(TopologyState state) {
        TopologyState.Rule fresh = new TopologyState.Rule(0, state.position(), false, List.of());
        if (state.rules().isEmpty()) {
            return Collections.nCopies(fingerprints.length, fresh);
        }
        Map<Long, TopologyState.Rule> saved = new HashMap<>();
        state.rules().forEach(rule -> saved.put(rule.key(), rule));
        return Arrays.stream(distinct())
                .mapToObj(key -> saved.getOrDefault(key, fresh))
                .toList();
    }

    /** The text with the sizes of its windows, but without any instance's streams and arguments. */
    private static long ofStatement(RuleInstance rule) {
        RuleBinding blank = new RuleBinding(
                Collections.nCopies(rule.binding().inputs().size(), ANY_STREAM),
                Collections.nCopies(rule.binding().arguments().size(), ""));
        return Fingerprints.ofText(
                rule.template().describe(new RuleInstance(rule.template(), rule.rule(), blank, null)));
    }
}
