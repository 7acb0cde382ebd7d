package org.fovea.telco.internal.links;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.model.Window;
import org.fovea.api.template.ProcessingContext;

/** A cumulative packet counter, as the rates between its readings. */
final class Counter {
    static final String SENT = "packets_sent";
    static final String RECEIVED = "packets_received";

    /** A counter may stand for one or two readings because it was not refreshed. */
    static final int STILL_READINGS = 3;

    /** Fewer packets than this between two readings are chatter, whose absence means nothing. */
    static final double LEAST_PACKETS = 100;

    /** Traffic that falls below this share of its usual rate has stopped. */
    static final double TRICKLE = 0.1;

    private static final int STEADY_READINGS = 12;

    record Interval(double start, double end, double rate) {
        double length() {
            return end - start;
        }
    }

    private final List<Interval> intervals = new ArrayList<>();

    /** A reading that dips below both of its neighbours is left out, and so is the interval of a reset. */
    Counter(Window readings) {
        int last = -1;
        for (int i = 0; i < readings.size(); i++) {
            double value = readings.value(i);
            boolean fell = last >= 0 && value < readings.value(last);
            boolean dip = fell && i + 1 < readings.size() && readings.value(i + 1) >= readings.value(last);
            boolean repeated = last >= 0 && readings.timestamp(i) == readings.timestamp(last);
            if (dip || repeated || !Double.isFinite(value)) {
                continue;
            }
            if (last >= 0 && !fell) {
                double start = readings.timestamp(last) / 1000.0;
                double end = readings.timestamp(i) / 1000.0;
                intervals.add(new Interval(start, end, (value - readings.value(last)) / (end - start)));
            }
            last = i;
        }
    }

    /** Those of the port's two counters that it has, by measurement. */
    static Map<String, Counter> of(ProcessingContext context, String port) {
        Map<String, Counter> counters = new TreeMap<>();
        for (String kind : List.of(SENT, RECEIVED)) {
            if (Ports.provides(context, port, kind)) {
                counters.put(kind, new Counter(context.readings(port, kind)));
            }
        }
        return counters;
    }

    List<Interval> intervals() {
        return intervals;
    }

    /** The rates of the intervals that lie wholly between two times. */
    double[] rates(double from, double to) {
        return intervals.stream()
                .filter(interval -> interval.start() >= from && interval.end() <= to)
                .mapToDouble(Interval::rate)
                .toArray();
    }

    /** The usual seconds between two readings; 0 if there are none. */
    double period() {
        return median(intervals.stream().mapToDouble(Interval::length).toArray());
    }

    /** The intervals without a packet that end by this time, if they are enough and follow on steady traffic. */
    List<Interval> silenceAt(double time) {
        int end = (int) intervals.stream().filter(each -> each.end() <= time).count();
        int first = end;
        while (first > 0 && intervals.get(first - 1).rate() == 0) {
            first--;
        }
        if (end - first < STILL_READINGS || first < STILL_READINGS) {
            return List.of();
        }
        double[] before = intervals.subList(Math.max(0, first - STEADY_READINGS), first).stream()
                .mapToDouble(Interval::rate)
                .toArray();
        double usual = median(before);
        boolean steady = usual * period() >= LEAST_PACKETS && quantile(before, 0.3) >= usual / 2;
        return steady ? intervals.subList(first, end) : List.of();
    }

    static double median(double[] values) {
        return quantile(values, 0.5);
    }

    /** 0 if there are no values. */
    static double quantile(double[] values, double share) {
        if (values.length == 0) {
            return 0;
        }
        double[] sorted = Arrays.stream(values).sorted().toArray();
        double place = share * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]);
    }
}
