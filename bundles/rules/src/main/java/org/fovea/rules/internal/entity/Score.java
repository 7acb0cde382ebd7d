package org.fovea.rules.internal.entity;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.entities.Entity;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** One score. A sample is its value after an update. */
final class Score implements Entity {
    static final int MOST_SAMPLES = 100_000;
    static final List<String> AGGREGATES =
            List.of("movingAverage", "timeWeightedMovingAverage", "movingMedian", "movingMinimum", "movingMaximum");

    private final ScoreProvider.ScoreType type;

    /** Those within the window, after the one that held when the window began. */
    private final Deque<Sample> samples = new ArrayDeque<>();

    private Number value;
    private long lastUpdate;
    private long initializedAt;

    private record Sample(long time, double value) {}

    Score(ScoreProvider.ScoreType type, long time) {
        this.type = type;
        this.value = typed(type, type.initial());
        this.lastUpdate = time;
        this.initializedAt = time;
    }

    Score(ScoreProvider.ScoreType type, List<?> saved) {
        this.type = type;
        this.value = typed(type, (Number) saved.get(0));
        this.lastUpdate = Saved.number(saved.get(1));
        this.initializedAt = Saved.number(saved.get(2));
        for (int i = 3; i < saved.size(); i += 2) {
            add(new Sample(Saved.number(saved.get(i)), (Double) saved.get(i + 1)));
        }
    }

    private static Number typed(ScoreProvider.ScoreType type, Number number) {
        if (type.type().equals("integer")) {
            return number.longValue();
        }
        if (!Double.isFinite(number.doubleValue())) {
            throw new IllegalArgumentException("the score would be no finite number");
        }
        return number.doubleValue();
    }

    @Override
    public boolean update(String function, Map<String, @Nullable Object> arguments, long time) {
        if (arguments.containsValue(null)) {
            throw new IllegalArgumentException("a score cannot be changed by null");
        }
        Number before = value;
        Number step = (Number) Objects.requireNonNullElse(arguments.get("by"), 1L);
        value = typed(
                type,
                switch (function) {
                    case "set" -> (Number) Objects.requireNonNull(arguments.get("value"));
                    case "increment" -> plus(step, 1);
                    case "decrement" -> plus(step, -1);
                    default -> type.initial();
                });
        lastUpdate = time;
        initializedAt = function.equals("reset") ? time : initializedAt;
        add(new Sample(time, value.doubleValue()));
        return !Values.equal(before, value) || type.windowUpdates() > 0;
    }

    private Number plus(Number step, int sign) {
        if (value instanceof Long whole) {
            return Math.addExact(whole, Math.multiplyExact(step.longValue(), sign));
        }
        return value.doubleValue() + sign * step.doubleValue();
    }

    private void add(Sample sample) {
        samples.addLast(sample);
        Sample holding = null;
        while (!samples.isEmpty() && samples.getFirst().time() < windowStart(sample.time())) {
            holding = samples.removeFirst();
        }
        if (holding != null) {
            samples.addFirst(holding);
        }
        while (samples.size() > type.windowUpdates()) {
            samples.removeFirst();
        }
    }

    private long windowStart(long time) {
        return type.windowSpan() == 0 ? Long.MIN_VALUE : time - type.windowSpan();
    }

    @Override
    public Object query(String property, long time) {
        return switch (property) {
            case "value" -> value;
            case "lastUpdate" -> Instant.ofEpochMilli(lastUpdate);
            case "initializedAt" -> Instant.ofEpochMilli(initializedAt);
            case "timeWeightedMovingAverage" -> timeWeighted(time);
            default -> aggregate(property, time);
        };
    }

    /** A window without an update has the present value. */
    private double aggregate(String property, long time) {
        double[] values = samples.stream()
                .filter(sample -> sample.time() >= windowStart(time))
                .mapToDouble(Sample::value)
                .toArray();
        if (values.length == 0) {
            return value.doubleValue();
        }
        return switch (property) {
            case "movingAverage" -> Arrays.stream(values).average().orElseThrow();
            case "movingMinimum" -> Arrays.stream(values).min().orElseThrow();
            case "movingMaximum" -> Arrays.stream(values).max().orElseThrow();
            default -> {
                Arrays.sort(values);
                yield (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
            }
        };
    }

    private double timeWeighted(long time) {
        double sum = 0;
        long until = time;
        for (Iterator<Sample> backwards = samples.descendingIterator(); backwards.hasNext(); ) {
            Sample sample = backwards.next();
            long since = Math.min(until, Math.max(sample.time(), windowStart(time)));
            sum += sample.value() * (until - since);
            until = since;
        }
        return until == time ? value.doubleValue() : sum / (time - until);
    }

    @Override
    public Object save() {
        List<Object> saved = new ArrayList<>(List.of(value, lastUpdate, initializedAt));
        samples.forEach(sample -> Collections.addAll(saved, sample.time(), sample.value()));
        return saved;
    }
}
