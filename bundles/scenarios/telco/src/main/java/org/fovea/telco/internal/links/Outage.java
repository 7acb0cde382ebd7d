package org.fovea.telco.internal.links;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.fovea.api.model.Area;
import org.fovea.api.template.ProcessingContext;
import org.fovea.telco.internal.links.Counter.Interval;

/**
 * When a link carried no traffic, by its counters: states are reported seconds later.
 *
 * @param end when traffic was back, or else the end of the time to compare
 * @param span the seconds before the start to compare with
 */
public record Outage(double start, double end, double span) {
    /** The longest stop of traffic that began up to {@code lag} before the sign of a failure; else from that sign on. */
    public static Outage of(ProcessingContext context, Collection<?> ports, double sign, double lag, double span) {
        return Area.from(ports).stream()
                .flatMap(port -> Counter.of(context, port).values().stream())
                .flatMap(counter -> stops(counter, sign, lag, span).stream())
                .max(Comparator.comparingDouble(stop -> stop.end - stop.start))
                .orElse(new Outage(sign, sign + span, span));
    }

    /** Whether one of the ports had already fallen silent by that time, so that its failure is no news. */
    public static boolean isOlderThan(ProcessingContext context, Collection<?> ports, double time) {
        return Area.from(ports).stream()
                .map(port -> Counter.of(context, port).get(Counter.RECEIVED))
                .anyMatch(counter -> counter != null && !counter.silenceAt(time).isEmpty());
    }

    private static List<Outage> stops(Counter counter, double sign, double lag, double span) {
        double period = counter.period();
        double usual = Counter.quantile(counter.rates(sign - lag - span, sign), 0.75);
        List<Interval> intervals = counter.intervals();
        List<Outage> stops = new ArrayList<>();
        for (int i = 1; i < intervals.size() && usual * period >= Counter.LEAST_PACKETS; i++) {
            Interval last = intervals.get(i - 1);
            int next = i;
            while (last.rate() >= Counter.TRICKLE * usual
                    && next < intervals.size()
                    && intervals.get(next).rate() < Counter.TRICKLE * usual) {
                next++;
            }
            // The last interval with traffic had it for a part of its length only.
            double start = last.start() + last.length() * Math.min(1, last.rate() / usual);
            if (next > i && start >= sign - lag - period && start <= sign + period) {
                double back = next < intervals.size() ? intervals.get(next).start() : Double.POSITIVE_INFINITY;
                stops.add(new Outage(Math.rint(start * 1000) / 1000, Math.min(back, sign + span), span));
            }
        }
        return stops;
    }
}
