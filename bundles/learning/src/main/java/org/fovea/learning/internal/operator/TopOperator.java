package org.fovea.learning.internal.operator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.events.Event;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.results.Output;
import org.fovea.api.template.Formula;
import org.jspecify.annotations.Nullable;

/** Emits the k highest or lowest items of each instant or period, best first. An item counts with its newest event. */
public final class TopOperator implements StreamOperator {
    @Override
    public String name() {
        return "top-k";
    }

    @Override
    public Plan init(Setting settings, Context context) {
        settings.only("k", "by", "order", "item", "key", "every");
        Comparator<Entry> lowest = Comparator.comparingDouble(Entry::score);
        boolean ascending = settings.find("order")
                .map(order -> order.oneOf("highest", "lowest").equals("lowest"))
                .orElse(false);
        return new Ranking(
                context,
                settings.require("k").whole(1, 1_000_000),
                context.formula(settings, "by", Values.VALUE),
                context.formula(settings, "item", Values.NODE),
                settings.find("key").isPresent() ? Values.keyOf(settings, context) : (variables, time) -> null,
                (ascending ? lowest : lowest.reversed()).thenComparing(Entry::item, NaturalOrder::compare),
                settings.find("every").map(Setting::millis).orElse(0L));
    }

    private record Entry(String item, double score, Event event) {}

    private record Ranking(
            Context context, int k, Formula by, Formula item, Formula key, Comparator<Entry> order, long period)
            implements Plan {
        @Override
        public @Nullable List<String> fields() {
            return ComputeOperator.passedOn(context, List.of("rank", "partial"));
        }

        @Override
        public Instance open(Output output, @Nullable Object state) {
            return new Running(this, output, state == null ? List.of() : Values.saved(state));
        }
    }

    private static final class Running implements Instance {
        private final Ranking plan;
        private final Output output;
        private final Map<String, Map<String, Entry>> groups = new TreeMap<>(NaturalOrder::compare);
        private long due = NEVER;

        Running(Ranking plan, Output output, List<List<Object>> state) {
            this.plan = plan;
            this.output = output;
            state.forEach(
                    saved -> add((String) saved.get(0), new Entry((String) saved.get(1), (Double) saved.get(2), (Event)
                            saved.get(3))));
        }

        @Override
        public void push(int input, Event event) {
            Map<String, @Nullable Object> variables = plan.context.variables(event);
            Object score = plan.by.evaluate(variables, event.time());
            if (score != null) {
                add(
                        Values.key(plan.key, variables, event.time()),
                        new Entry(Values.key(plan.item, variables, event.time()), Examples.number(score), event));
            }
        }

        private void add(String key, Entry entry) {
            Map<String, Entry> group = groups.computeIfAbsent(key, first -> new LinkedHashMap<>());
            // Events that are about nothing in particular each count.
            group.put(entry.item.isEmpty() ? " " + group.size() : entry.item, entry);
            long period = Math.max(1, plan.period);
            due = (Math.floorDiv(entry.event.time(), period) + 1) * period;
        }

        @Override
        public long nextHeartbeat() {
            return due;
        }

        @Override
        public void heartbeat(long time) {
            if (plan.period == 0 || time >= due) {
                emit(false);
            }
        }

        @Override
        public void done() {
            emit(plan.period > 0);
        }

        private void emit(boolean partial) {
            for (Map<String, Entry> group : groups.values()) {
                long rank = 0;
                for (Entry entry :
                        group.values().stream().sorted(plan.order).limit(plan.k).toList()) {
                    Map<String, @Nullable Object> fields = new LinkedHashMap<>(entry.event.fields());
                    fields.put("rank", ++rank);
                    if (partial) {
                        fields.put("partial", true);
                    }
                    output.emit(entry.event.node(), entry.score, fields);
                }
            }
            groups.clear();
            due = NEVER;
        }

        @Override
        public Object save() {
            List<Object> entries = new ArrayList<>();
            groups.forEach((key, group) ->
                    group.values().forEach(entry -> entries.add(List.of(key, entry.item, entry.score, entry.event))));
            return entries;
        }
    }
}
