package org.fovea.telco.internal.links;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fovea.api.model.Area;
import org.fovea.api.template.ProcessingContext;

/**
 * What became of a port's traffic in one direction when a link failed.
 *
 * @param direction {@code sent} or {@code received}
 * @param before the median rate before the outage
 * @param after the median rate during it; 0 if there are no readings
 * @param noise the standard error of their difference
 * @param readings how many rates there are during the outage
 * @param silent whether steady traffic gave way to no packet at all
 */
public record Change(
        String port, String direction, double before, double after, double noise, int readings, boolean silent) {
    /** A change is clear if it is this many times its noise. */
    static final double CLEAR = 3;

    // The usual factors for normal noise: from the median deviation to the standard one, and from a mean's error
    // to a median's.
    private static final double DEVIATION = 1.4826;
    private static final double MEDIAN_ERROR = 1.2533;
    private static final double LEAST_NOISE = 0.002;

    /** One for each of these focus nodes' counters that has readings from before the outage. */
    public static List<Change> at(ProcessingContext context, Collection<?> ports, Outage outage) {
        List<Change> changes = new ArrayList<>();
        for (String port : Area.from(ports)) {
            Counter.of(context, port).forEach((kind, counter) -> {
                if (counter.rates(outage.start() - outage.span(), outage.start()).length > 0) {
                    changes.add(of(port, kind.equals(Counter.SENT) ? "sent" : "received", counter, outage));
                }
            });
        }
        return changes;
    }

    /** The traffic that the link of these ports lost, in both directions together. */
    public static double lost(ProcessingContext context, Collection<?> ports, Collection<Change> changes) {
        Area ends = Area.from(ports);
        List<Change> own =
                changes.stream().filter(change -> ends.contains(change.port)).toList();
        return Link.of(context, ends, own, true).lost();
    }

    private static Change of(String port, String direction, Counter counter, Outage outage) {
        double[] earlier = counter.rates(outage.start() - outage.span(), outage.start());
        double[] later = counter.rates(outage.start(), outage.end());
        double before = Counter.median(earlier);
        double after = Counter.median(later);
        // Steps between readings show the noise over a long time, whatever the level did. Slow swings escape them.
        double[] all = counter.rates(outage.start() - 4 * outage.span(), outage.end());
        double[] steps = IntStream.range(1, all.length)
                .mapToDouble(i -> Math.abs(all[i] - all[i - 1]) / Math.sqrt(2))
                .toArray();
        double[] swings = DoubleStream.concat(
                        Arrays.stream(earlier).map(rate -> Math.abs(rate - before)),
                        Arrays.stream(later).map(rate -> Math.abs(rate - after)))
                .toArray();
        double spread = Math.max(
                DEVIATION * Math.max(Counter.median(steps), Counter.median(swings)),
                Math.max(LEAST_NOISE * before, Math.sqrt(before / counter.period())));
        double noise = MEDIAN_ERROR * spread * Math.sqrt(1.0 / earlier.length + 1.0 / Math.max(1, later.length));
        boolean silent = after == 0
                && counter.intervals().stream()
                        .filter(each -> each.rate() == 0 && each.end() > outage.start() && each.end() <= outage.end())
                        .anyMatch(each -> !counter.silenceAt(each.end()).isEmpty());
        return new Change(port, direction, before, after, noise, later.length, silent);
    }

    /** Negative for a fall. */
    public double rise() {
        return after - before;
    }

    /** Whether it stands out from the noise, and is larger than this rate. */
    public boolean exceeds(double rate) {
        return readings > 0 && Math.abs(rise()) > Math.max(CLEAR * noise, rate);
    }

    /** As a result shows it. */
    public Map<String, Object> describe() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("port", port);
        fields.put("direction", direction);
        fields.put("before", Math.rint(before * 10) / 10);
        fields.put("after", Math.rint(after * 10) / 10);
        return fields;
    }

    boolean isSent() {
        return direction.equals("sent");
    }
}
