package org.fovea.topology.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.RuleInstance;

/** The order of firings within an instant: the builder's, except that readers of a stream follow its writers. */
final class FiringOrder {
    private FiringOrder() {}

    static List<RuleInstance> of(List<RuleInstance> rules) {
        Map<StreamRef, Integer> writersLeft = new HashMap<>();
        for (RuleInstance rule : rules) {
            if (rule.output() != null) {
                writersLeft.merge(rule.output(), 1, Integer::sum);
            }
        }
        if (writersLeft.isEmpty()) {
            return rules;
        }

        Map<StreamRef, List<Integer>> readers = new HashMap<>();
        int[] waitsFor = new int[rules.size()];
        Queue<Integer> ready = new PriorityQueue<>();
        for (int i = 0; i < rules.size(); i++) {
            for (StreamRef input : rules.get(i).binding().inputs()) {
                if (writersLeft.containsKey(input)) {
                    readers.computeIfAbsent(input, stream -> new ArrayList<>()).add(i);
                    waitsFor[i]++;
                }
            }
            if (waitsFor[i] == 0) {
                ready.add(i);
            }
        }

        List<RuleInstance> ordered = new ArrayList<>(rules.size());
        while (!ready.isEmpty()) {
            RuleInstance rule = rules.get(ready.remove());
            ordered.add(rule);
            if (rule.output() != null && writersLeft.merge(rule.output(), -1, Integer::sum) == 0) {
                for (int reader : readers.getOrDefault(rule.output(), List.of())) {
                    if (--waitsFor[reader] == 0) {
                        ready.add(reader);
                    }
                }
            }
        }
        if (ordered.size() < rules.size()) {
            RuleInstance stuck = rules.get(IntStream.range(0, rules.size())
                    .filter(i -> waitsFor[i] > 0)
                    .findFirst()
                    .orElseThrow());
            throw new TemplateException(stuck.template().position(), "this rule depends on a cycle of interim streams");
        }
        return ordered;
    }
}
