package org.fovea.solar.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.fovea.api.knowledge.Position;
import org.fovea.api.model.Area;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** The sky over a focus area at the end of a frame, as the working panels' readings show it. It lasts one iteration. */
public final class Sky {
    /** Frames end on multiples of this many seconds. */
    private static final double GRID = Plant.USUAL_STEP;

    /** Metres per second: how fast a shadow may be whose motion is not known yet. */
    private static final double FAST = 25;

    private static final int LEAST_SPACINGS = 2;
    private static final double MILLISECOND = 0.001;

    private final Plant plant;
    private final double shadedBelow;
    private final double end;

    private Sky(Plant plant, double shade, double end) {
        this.plant = plant;
        this.shadedBelow = 1 - shade;
        this.end = end;
    }

    /**
     * Reads the focus area's look-back, and leaves out the panels that are silent, dead or stuck.
     *
     * @param shade the share of its level that a shaded panel has lost
     * @param motion the last one known, by which dark panels that stand still are left out too
     */
    public static Sky over(ProcessingContext context, String measurement, double shade, @Nullable Motion motion) {
        if (!(shade > 0 && shade < 1)) {
            throw new TemplateException("the shade must be a share between 0 and 1, but is " + shade);
        }
        double end = context.get("$$endTime") instanceof Number seconds ? seconds.doubleValue() : 0;
        Plant plant = new Plant(panels(context, measurement), end);
        plant = plant.without(new Faults(plant, shade).stuck());
        if (motion != null) {
            plant = plant.without(new Faults(plant, shade).standing(motion.velocity()));
        }
        return new Sky(plant, shade, end);
    }

    /** The chain of shaded panels that covers most of an area, or else touches most of it; empty if none does. */
    public Area shadowAt(Collection<String> area) {
        BitSet inside = plant.numbers(area);
        BitSet near = plant.layout().widened(inside);
        return plant.names(plant.layout().clusters(plant.where(panel -> plant.share(panel) < shadedBelow)).stream()
                .filter(near::intersects)
                .max(Comparator.comparingLong((BitSet cluster) -> shared(cluster, inside))
                        .thenComparingLong(cluster -> shared(cluster, near)))
                .orElseGet(BitSet::new));
    }

    /** The mean share of their level that the panels have lost; 0 for no panels. */
    public double depth(Collection<String> shadow) {
        return Numbers.rounded(1
                - plant.numbers(shadow).stream()
                        .mapToDouble(plant::share)
                        .average()
                        .orElse(1));
    }

    /** How the shadow moves; the former motion if the readings show none, as under an even overcast. */
    public @Nullable Motion motion(Collection<String> shadow, @Nullable Motion former) {
        BitSet panels = plant.numbers(shadow);
        Vector velocity = panels.isEmpty() ? null : new Anemometer(plant, panels).velocity();
        return velocity == null ? former : Motion.of(velocity);
    }

    /** Whether the panels last darkened at different readings, as under a shadow, and not at once, as by a fault. */
    public boolean darkenedInTurn(Collection<String> nodes) {
        DoubleSummaryStatistics onsets = plant.numbers(nodes).stream()
                .mapToDouble(panel -> plant.panel(panel).lastFallBelow(shadedBelow))
                .filter(Double::isFinite)
                .summaryStatistics();
        // Panels that report out of step see one instant up to a period apart.
        return onsets.getMax() - onsets.getMin() > plant.period() - MILLISECOND;
    }

    /** Looks so many seconds past the newest reading, taken to the nearest whole number of periods. */
    public Forecast forecast(Collection<String> shadow, Motion motion, double horizon) {
        return new Forecast(plant, motion.velocity(), plant.numbers(shadow), shadedBelow, horizon);
    }

    /** The seconds that the next frame needs to hold a new reading. */
    public double nextFrame() {
        return Math.max(GRID, GRID * Math.floor((plant.now() + plant.period() + MILLISECOND / 2) / GRID + 1) - end);
    }

    /** Where the shadow will be after the next frame. Where it is, if it has no known motion or is about to leave. */
    public Area expected(Collection<String> shadow, @Nullable Motion motion) {
        BitSet panels = plant.numbers(shadow);
        BitSet covered =
                motion == null ? panels : forecast(shadow, motion, plant.step()).coveredIn(plant.step());
        return plant.names(covered.isEmpty() ? panels : covered);
    }

    /** The metres from a shadow's centre that hold it, its neighbours, and all that it can reach in so many seconds. */
    public double reach(Collection<String> shadow, @Nullable Motion motion, double seconds) {
        BitSet panels = plant.numbers(shadow);
        double way = motion == null ? FAST * plant.step() : motion.speed() * Math.max(seconds, 2 * plant.step());
        return plant.radius(plant.layout().widened(panels), plant.centre(panels))
                + Math.max(
                        way,
                        panels.isEmpty() ? 0 : LEAST_SPACINGS * plant.layout().spacing());
    }

    private static long shared(BitSet some, BitSet others) {
        return some.stream().filter(others::get).count();
    }

    /** Places them on a plane that touches the earth at the first. */
    private static List<Panel> panels(ProcessingContext context, String measurement) {
        List<Panel> panels = new ArrayList<>();
        Position origin = null;
        for (String node : Area.from(context.get("$$focusArea"))) {
            Position position = Clusters.position(context, node);
            origin = origin == null ? position : origin;
            double east = Math.IEEEremainder(position.lon() - origin.lon(), 360)
                    * StrictMath.cos(Math.toRadians(origin.lat()));
            Vector place = new Vector(east, position.lat() - origin.lat()).times(Position.METRES_PER_DEGREE);
            panels.add(new Panel(node, place, context.readings(node, measurement)));
        }
        return panels;
    }
}
