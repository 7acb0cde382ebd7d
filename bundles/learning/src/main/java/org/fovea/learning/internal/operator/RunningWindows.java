package org.fovea.learning.internal.operator;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.model.Times;
import org.fovea.api.model.Window;
import org.jspecify.annotations.Nullable;

/** The events that the windows of each key can still see. A position is a time, or an event's number within its key. */
final class RunningWindows implements StreamOperator.Instance {
    private final WindowOperator.Windows plan;
    private final StreamOperator.Output output;
    private final Map<String, Deque<Row>> held = new TreeMap<>(NaturalOrder::compare);
    private final Map<String, Long> counts = new TreeMap<>();
    private long due = StreamOperator.NEVER;

    RunningWindows(WindowOperator.Windows plan, StreamOperator.Output output, @Nullable Object state) {
        this.plan = plan;
        this.output = output;
        if (state instanceof List<?> saved) {
            Values.<Map<String, List<List<Number>>>>saved(saved.get(0))
                    .forEach((key, rows) -> held.put(
                            key, rows.stream().map(Row::new).collect(Collectors.toCollection(ArrayDeque::new))));
            counts.putAll(Values.saved(saved.get(1)));
            due = Values.<Long>saved(saved.get(2));
        }
    }

    @Override
    public void push(int input, Event event) {
        Map<String, @Nullable Object> variables = plan.context().variables(event);
        String key = Values.key(plan.key(), variables, event.time());
        double[] values = plan.aggregates().stream()
                .map(aggregate -> aggregate.argument().evaluate(variables, event.time()))
                .mapToDouble(value -> value == null ? Double.NaN : Examples.number(value))
                .toArray();
        long position = plan.counts() ? counts.merge(key, 1L, Long::sum) - 1 : event.time();
        if (plan.isInGap(position)) {
            return;
        }
        Deque<Row> rows = held.computeIfAbsent(key, first -> new ArrayDeque<>());
        rows.add(new Row(position, event.time(), values));
        long start = position + 1 - plan.range();
        if (plan.slide() == 0 || (plan.counts() && start >= 0 && start % plan.slide() == 0)) {
            dropBefore(rows, start);
            emit(key, rows, plan.counts() ? rows.element().time : event.time() - plan.range(), event.time(), false);
        }
        if (!plan.counts()) {
            // Without a slide, the heartbeat only frees the keys that have gone quiet.
            due = Math.min(due, plan.slide() == 0 ? position + plan.range() : plan.endAfter(position));
        }
    }

    @Override
    public long nextHeartbeat() {
        return due;
    }

    @Override
    public void heartbeat(long time) {
        while (due <= time) {
            close(false);
        }
    }

    @Override
    public void done() {
        if (due != StreamOperator.NEVER) {
            close(true);
        }
    }

    private void close(boolean partial) {
        long end = due;
        long start = end - plan.range();
        due = end + (plan.slide() == 0 ? plan.range() : plan.slide());
        held.forEach((key, rows) -> {
            if (plan.slide() > 0) {
                emit(key, rows, start, end, partial);
            }
            dropBefore(rows, start + plan.slide());
        });
        held.values().removeIf(Deque::isEmpty);
        due = held.isEmpty() ? StreamOperator.NEVER : due;
    }

    private static void dropBefore(Deque<Row> rows, long position) {
        while (!rows.isEmpty() && rows.element().position < position) {
            rows.remove();
        }
    }

    private void emit(String key, Deque<Row> rows, long start, long end, boolean partial) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < plan.aggregates().size(); i++) {
            int column = i;
            Aggregate aggregate = plan.aggregates().get(i);
            List<Row> present = rows.stream()
                    .filter(row -> !Double.isNaN(row.values[column]))
                    .toList();
            fields.put(aggregate.name(), aggregate.of(new Column(present, column)));
        }
        double value = Values.numberOrNaN(
                fields.getOrDefault("value", fields.values().iterator().next()));
        fields.putIfAbsent("start", Times.seconds(start));
        fields.putIfAbsent("end", Times.seconds(end));
        if (partial) {
            fields.put("partial", true);
        }
        output.emit(Values.node(key), value, fields);
    }

    @Override
    public Object save() {
        Map<String, Object> rows = new LinkedHashMap<>();
        held.forEach((key, own) -> rows.put(key, own.stream().map(Row::save).toList()));
        return List.of(rows, new LinkedHashMap<>(counts), due);
    }

    /** A value is NaN where the aggregate's argument was null. */
    private static final class Row {
        private final long position;
        private final long time;
        private final double[] values;

        Row(long position, long time, double[] values) {
            this.position = position;
            this.time = time;
            this.values = values;
        }

        Row(List<Number> saved) {
            this(
                    saved.get(0).longValue(),
                    saved.get(1).longValue(),
                    saved.stream().skip(2).mapToDouble(Number::doubleValue).toArray());
        }

        List<Number> save() {
            return Stream.<Number>concat(
                            Stream.of(position, time), Arrays.stream(values).boxed())
                    .toList();
        }
    }

    private record Column(List<Row> rows, int column) implements Window {
        @Override
        public int size() {
            return rows.size();
        }

        @Override
        public double value(int index) {
            return rows.get(index).values[column];
        }

        @Override
        public long timestamp(int index) {
            return rows.get(index).time;
        }
    }
}
