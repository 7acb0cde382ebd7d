package org.fovea.telco.internal.dos;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fovea.api.model.Area;
import org.fovea.api.model.Times;
import org.fovea.api.model.Window;
import org.fovea.api.template.ProcessingContext;

/** Tells how much the traffic at a node of the focus has risen, at the end of an iteration's frame. */
public abstract class Gauge {
    static final String TRAFFIC = "trafficIn";

    /** The readings that tell what is usual, and how far apart readings are. */
    static final int USUAL_READINGS = 24;

    /** A stream that has missed this many readings is silent. */
    private static final int SILENCE = 3;

    private static final int MOST_READINGS = 360;
    /** Readings this many milliseconds apart are of one moment. */
    private static final long SAME_MOMENT = 1000;

    /** Where routers do not report in step, a change seems to stop at one for up to two readings. */
    private static final int READINGS_TO_SETTLE = 3;

    final String indicated;
    final long onset;
    final long now;
    final long interval;

    private final ProcessingContext context;
    private final Area focus;
    private final boolean inStep;

    Gauge(ProcessingContext context) {
        this.context = context;
        focus = Area.from(context.get("$$focusArea"));
        indicated = Area.from(context.get("$$indicatedNodes")).iterator().next();
        onset = Times.millis(context.get("$$indicatedTime"));
        now = Times.millis(context.get("$$endTime"));
        double gap =
                Series.of(context.readings(indicated, TRAFFIC), USUAL_READINGS).interval();
        interval = Double.isNaN(gap) ? now - Times.millis(context.get("$$startTime")) : Math.round(gap);
        inStep = focus.stream().allMatch(this::isInStep);
    }

    /** Counts only the small packets that were added since shortly before the indication. */
    public static Gauge ofSmallPackets(ProcessingContext context) {
        return new SmallPacketGauge(context);
    }

    /** Compares the load with that before the indication, which it keeps in the given map, by node. */
    public static Gauge ofLoad(ProcessingContext context, Map<String, Usual> usual) {
        return new LoadGauge(context, usual);
    }

    /** The seconds between the readings of the indicated node. */
    public final Number getInterval() {
        return Times.seconds(interval);
    }

    /** What a node must provide. */
    abstract List<String> measurements();

    /** Empty if the node is silent. */
    abstract Optional<Rise> riseAt(String point);

    /** How much of a rise was there before this situation began. */
    abstract double earlier(Rise rise);

    final boolean sees(String point) {
        return focus.contains(point);
    }

    final Optional<Series> series(String point, String measurement) {
        return Optional.of(Series.of(context.readings(point, measurement), MOST_READINGS))
                .filter(series -> series.hasSince(now - SILENCE * interval));
    }

    /** For how many readings a router must be out of balance. */
    final int readingsToSettle() {
        return inStep ? 1 : READINGS_TO_SETTLE;
    }

    /** Samples one interval apart. Unless routers report in step, they end an interval ago, which all have covered. */
    final double[] course(Series series, int readings) {
        return IntStream.range(0, readings)
                .mapToLong(index -> now - (readings - 1 - index) * interval)
                .mapToDouble(time -> inStep ? series.before(time) : series.at(time - interval))
                .toArray();
    }

    private boolean isInStep(String point) {
        Window readings = context.readings(point, TRAFFIC);
        long phase =
                readings.size() == 0 ? 0 : Math.floorMod(readings.timestamp(readings.size() - 1) - onset, interval);
        return Math.min(phase, interval - phase) < Math.min(SAME_MOMENT, interval / 10.0);
    }
}
