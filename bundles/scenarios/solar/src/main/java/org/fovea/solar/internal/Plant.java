package org.fovea.solar.internal;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fovea.api.model.Area;

/** The working panels of a focus area, numbered from 0, as they are at their newest reading. */
final class Plant {
    /** Seconds. Over less, a shadow's change is small beside the noise. */
    static final double USUAL_STEP = 10;

    private final List<Panel> panels;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Layout layout;
    private final double period;
    private final double now;
    private final double[] shares;

    /** @param end of the frame, in Unix seconds */
    Plant(List<Panel> candidates, double end) {
        panels = candidates.stream().filter(panel -> panel.worksAt(end)).toList();
        panels.forEach(panel -> numbers.put(panel.name(), numbers.size()));
        layout = new Layout(panels.stream().map(Panel::place).toList());
        period = panels.isEmpty()
                ? USUAL_STEP
                : Numbers.median(panels.stream().mapToDouble(Panel::period).toArray());
        now = panels.stream().mapToDouble(Panel::newest).max().orElse(end);
        shares = panels.stream().mapToDouble(panel -> panel.at(now)).toArray();
    }

    Plant without(BitSet faulty) {
        return faulty.isEmpty()
                ? this
                : new Plant(
                        where(panel -> !faulty.get(panel)).stream()
                                .mapToObj(this::panel)
                                .toList(),
                        now);
    }

    Panel panel(int number) {
        return panels.get(number);
    }

    Layout layout() {
        return layout;
    }

    /** The time of the newest reading. */
    double now() {
        return now;
    }

    /** The usual seconds between readings. */
    double period() {
        return period;
    }

    /** The whole number of periods that is nearest to the usual step. */
    double step() {
        return period * Math.max(1, Math.round(USUAL_STEP / period));
    }

    /** The seconds of past readings. */
    double memory() {
        return now - panels.stream().mapToDouble(Panel::oldest).min().orElse(now);
    }

    /** A panel's newest reading, as a share of its level. */
    double share(int panel) {
        return shares[panel];
    }

    /** A panel's mean shares, newest first. The steps part midway between readings, which may come a little late. */
    double[] steps(int panel, double step, int count) {
        return panel(panel).steps(now + period / 2, step, count);
    }

    BitSet all() {
        return where(panel -> true);
    }

    BitSet where(IntPredicate test) {
        return IntStream.range(0, panels.size()).filter(test).collect(BitSet::new, BitSet::set, BitSet::or);
    }

    /** Those of the nodes that are working panels. */
    BitSet numbers(Collection<String> nodes) {
        BitSet found = new BitSet();
        nodes.stream().map(numbers::get).filter(Objects::nonNull).forEach(found::set);
        return found;
    }

    Area names(BitSet some) {
        return Area.of(some.stream().mapToObj(panel -> panel(panel).name()).toList())
                .copy();
    }

    Vector centre(BitSet some) {
        return some.stream()
                .mapToObj(layout::place)
                .reduce(new Vector(0, 0), Vector::plus)
                .times(1.0 / Math.max(1, some.cardinality()));
    }

    /** The metres from a point to the farthest of the panels. */
    double radius(BitSet some, Vector centre) {
        return some.stream()
                .mapToDouble(panel -> layout.place(panel).minus(centre).length())
                .max()
                .orElse(0);
    }
}
