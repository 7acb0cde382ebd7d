package org.fovea.learning.internal.fire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.model.Times;
import org.fovea.api.model.Window;
import org.fovea.api.template.ProcessingContext;

/** Joins the three sensors of a group up to the end of an iteration's frame. Times are in seconds. */
public final class FireSamples {
    private static final List<String> KINDS = List.of("Smoke", "Temperature", "CO");

    /** How many readings show a sensor's period, as in the windows of phase 1. */
    private static final int RECENT = 8;

    private final List<Window> streams;
    private final double periods;
    private final double startUp;

    /**
     * One fresh reading of each sensor that is not silent, and the last of those that are.
     *
     * @param rise the highest sum of changes while it was gathered
     */
    public record Sample(double time, List<Double> readings, double rise) {}

    public FireSamples(ProcessingContext context, String group, double periods, double startUp) {
        this.streams = KINDS.stream().map(kind -> context.readings(group, kind)).toList();
        this.periods = periods;
        this.startUp = startUp;
    }

    /** The samples that the readings from a time on complete. */
    public List<Sample> since(double seconds) {
        long from = Times.millis(seconds);
        int[] counts =
                streams.stream().mapToInt(stream -> countBefore(stream, from)).toArray();
        int[] used = counts.clone();
        List<Sample> samples = new ArrayList<>();
        double rise = Double.NEGATIVE_INFINITY;
        for (long time = next(counts); time != Long.MAX_VALUE; time = next(counts)) {
            long after = time + 1;
            Arrays.setAll(counts, i -> countBefore(streams.get(i), after));
            rise = Math.max(rise, Fire.rise(periods, sensors(counts)));
            List<String> silent = silent(counts, time);
            if (IntStream.range(0, counts.length).allMatch(i -> counts[i] > used[i] || silent.contains(KINDS.get(i)))) {
                samples.add(new Sample((double) time / 1000, readings(counts), rise));
                System.arraycopy(counts, 0, used, 0, used.length);
                rise = Double.NEGATIVE_INFINITY;
            }
        }
        return samples;
    }

    /** The measurements that are silent just before a time. */
    public List<String> silentBefore(double seconds) {
        return silent(all(), Times.millis(seconds) - 1);
    }

    /** The period of the slowest sensor that still reports just before a time; 1 if none is known. */
    public double periodBefore(double seconds) {
        FireSensor[] sensors = sensors(all());
        List<String> silent = silentBefore(seconds);
        return IntStream.range(0, sensors.length)
                .filter(i -> sensors[i].period() > 0 && !silent.contains(KINDS.get(i)))
                .mapToDouble(i -> sensors[i].period())
                .max()
                .orElse(1);
    }

    private int[] all() {
        return streams.stream().mapToInt(Window::size).toArray();
    }

    private List<String> silent(int[] counts, long time) {
        FireSensor[] sensors = sensors(counts);
        return IntStream.range(0, counts.length)
                .filter(i -> counts[i] == 0 || time >= Fire.deadline(sensors[i], periods, startUp, sensors))
                .mapToObj(KINDS::get)
                .toList();
    }

    private FireSensor[] sensors(int[] counts) {
        return IntStream.range(0, counts.length)
                .mapToObj(i -> {
                    Window recent = new Recent(streams.get(i), counts[i]);
                    return counts[i] == 0
                            ? new FireSensor(0, Double.NEGATIVE_INFINITY, 0)
                            : new FireSensor(
                                    Rhythm.LAST_CHANGE.apply(recent),
                                    (double) recent.timestamp(recent.size() - 1) / 1000,
                                    Rhythm.SPACING.apply(recent));
                })
                .toArray(FireSensor[]::new);
    }

    /** The last number of each sensor; 0 for one that has sent none. */
    private List<Double> readings(int[] counts) {
        return IntStream.range(0, counts.length)
                .mapToObj(i -> IntStream.iterate(counts[i] - 1, at -> at >= 0, at -> at - 1)
                        .mapToDouble(streams.get(i)::value)
                        .filter(Double::isFinite)
                        .findFirst()
                        .orElse(0))
                .toList();
    }

    private long next(int[] counts) {
        return IntStream.range(0, counts.length)
                .filter(i -> counts[i] < streams.get(i).size())
                .mapToLong(i -> streams.get(i).timestamp(counts[i]))
                .min()
                .orElse(Long.MAX_VALUE);
    }

    private static int countBefore(Window stream, long time) {
        int count = stream.size();
        while (count > 0 && stream.timestamp(count - 1) >= time) {
            count--;
        }
        return count;
    }

    /** The last few of a stream's first readings. */
    private record Recent(Window stream, int end) implements Window {
        @Override
        public int size() {
            return Math.min(end, RECENT);
        }

        @Override
        public double value(int index) {
            return stream.value(end - size() + index);
        }

        @Override
        public long timestamp(int index) {
            return stream.timestamp(end - size() + index);
        }
    }
}
