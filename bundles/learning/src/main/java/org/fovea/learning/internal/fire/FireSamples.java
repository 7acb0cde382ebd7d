package org.fovea.learning.internal.fire;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.model.Window;
import org.fovea.api.template.ProcessingContext;
import org.fovea.learning.internal.Learning;

/** Joins the three sensors of a group up to the end of an iteration's frame. Times are in seconds. */
public final class FireSamples {
    /** How many readings show a sensor's period, as in the windows of phase 1. */
    private static final int RECENT = 8;

    private final List<Window> streams;
    private final double leastPeriod;
    private final double missed;

    /**
     * One fresh reading of each sensor that is not silent, and the last of those that are, or else 0.
     *
     * @param rise the highest sum of changes while it was gathered
     */
    public record Sample(double time, List<Double> readings, double rise) {
        /** The key of the expert table. */
        public List<Double> rounded() {
            return readings.stream().map(Learning::roundTenth).toList();
        }
    }

    public FireSamples(ProcessingContext context, String group, double leastPeriod, double missed) {
        this.streams = FireGroup.KINDS.stream()
                .map(kind -> context.readings(group, kind))
                .toList();
        this.leastPeriod = leastPeriod;
        this.missed = missed;
    }

    /** The samples that the readings from a time on complete. */
    public List<Sample> since(double seconds) {
        List<Sample> samples = new ArrayList<>();
        long unread = Times.millis(seconds);
        double rise = Double.NEGATIVE_INFINITY;
        for (long time : instantsSince(unread)) {
            List<Recent> recent = upTo(time);
            FireGroup group = group(recent);
            rise = Math.max(rise, group.rise(true));
            if (isComplete(recent, unread, group.silentAt(seconds(time)))) {
                samples.add(new Sample(
                        seconds(time), recent.stream().map(Recent::last).toList(), rise));
                unread = time + 1;
                rise = Double.NEGATIVE_INFINITY;
            }
        }
        return samples;
    }

    private static boolean isComplete(List<Recent> recent, long unread, List<String> silent) {
        return IntStream.range(0, recent.size())
                .allMatch(i ->
                        silent.contains(FireGroup.KINDS.get(i)) || recent.get(i).lastTime() >= seconds(unread));
    }

    /** The measurements that are silent at any instant of a frame. */
    public List<String> silentIn(TimeFrame frame) {
        SortedSet<Long> instants = instantsSince(frame.start());
        instants.addAll(List.of(frame.start(), frame.end() - 1));
        Set<String> silent = new HashSet<>();
        instants.forEach(time -> silent.addAll(group(upTo(time)).silentAt(seconds(time))));
        return FireGroup.KINDS.stream().filter(silent::contains).toList();
    }

    /** Whether no sensor reports any more just before a time. */
    public boolean allSilentAt(double seconds) {
        long time = Times.millis(seconds) - 1;
        return group(upTo(time)).silentAt(seconds(time)).equals(FireGroup.KINDS);
    }

    /** How long the next reading should take. */
    public double periodAt(double seconds) {
        long time = Times.millis(seconds) - 1;
        return group(upTo(time)).periodAt(seconds(time));
    }

    private SortedSet<Long> instantsSince(long from) {
        SortedSet<Long> instants = new TreeSet<>();
        for (Window stream : streams) {
            for (int at = stream.size() - 1; at >= 0 && stream.timestamp(at) >= from; at--) {
                if (isReading(stream.value(at))) {
                    instants.add(stream.timestamp(at));
                }
            }
        }
        return instants;
    }

    private List<Recent> upTo(long time) {
        return streams.stream().map(stream -> Recent.of(stream, time)).toList();
    }

    private FireGroup group(List<Recent> recent) {
        FireGroup group = new FireGroup(leastPeriod, missed);
        for (Recent sensor : recent) {
            double change = sensor.size() == 0 ? 0 : Rhythm.LAST_CHANGE.apply(sensor);
            group.with(change, sensor.lastTime(), Rhythm.SPACING.apply(sensor));
        }
        return group;
    }

    /** As in phase 1, text and error codes such as -999 are none. */
    private static boolean isReading(double value) {
        return value > -1;
    }

    private static double seconds(long millis) {
        return (double) millis / 1000;
    }

    /** The last few readings of a stream up to a time. Of those at one instant, phase 1 sees only the last. */
    private record Recent(Window stream, List<Integer> newestFirst) implements Window {
        static Recent of(Window stream, long time) {
            List<Integer> places = new ArrayList<>();
            long latest = time;
            for (int at = stream.size() - 1; at >= 0 && places.size() < RECENT; at--) {
                if (stream.timestamp(at) <= latest && isReading(stream.value(at))) {
                    places.add(at);
                    latest = stream.timestamp(at) - 1;
                }
            }
            return new Recent(stream, places);
        }

        double last() {
            return size() == 0 ? 0 : value(size() - 1);
        }

        double lastTime() {
            return size() == 0 ? Double.NEGATIVE_INFINITY : seconds(timestamp(size() - 1));
        }

        @Override
        public int size() {
            return newestFirst.size();
        }

        @Override
        public double value(int index) {
            return stream.value(newestFirst.get(size() - 1 - index));
        }

        @Override
        public long timestamp(int index) {
            return stream.timestamp(newestFirst.get(size() - 1 - index));
        }
    }
}
