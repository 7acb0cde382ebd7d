package org.fovea.eml.internal.engine;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.filter.Comparisons;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.model.Selection;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Saved;
import org.jspecify.annotations.Nullable;

/** Running totals of the numbers at one path. They are exact, so a value that has left leaves no rounding behind. */
final class Totals {
    private final Selection.Figure figure;
    private final boolean changing;
    private final TreeMap<BigDecimal, Long> extremes = new TreeMap<>();
    private final TreeMap<String, Long> units = new TreeMap<>();
    private long count;
    private BigDecimal sum = BigDecimal.ZERO;
    private BigDecimal squares = BigDecimal.ZERO;

    Totals(Selection.Figure figure, boolean changing) {
        this.figure = figure;
        this.changing = changing;
    }

    /** Counts a number in, with 1, or out, with -1. */
    void count(@Nullable Quantity number, int change) {
        if (number == null) {
            return;
        }
        count += change;
        if (number.known() && (changing || units.size() < 2)) {
            tally(units, number.unit(), change);
        }
        BigDecimal signed = change > 0 ? number.amount() : number.amount().negate();
        switch (figure) {
            case SUM, AVERAGE -> sum = sum.add(signed);
            case DEVIATION -> {
                sum = sum.add(signed);
                squares = squares.add(signed.multiply(number.amount()));
            }
            case MINIMUM, MAXIMUM -> {
                tally(extremes, number.amount(), change);
                if (!changing && extremes.size() > 1) {
                    extremes.remove(figure == Selection.Figure.MINIMUM ? extremes.lastKey() : extremes.firstKey());
                }
            }
        }
    }

    private static <T> void tally(Map<T, Long> counts, T key, long change) {
        if (counts.merge(key, change, Long::sum) == 0) {
            counts.remove(key);
        }
    }

    /** Null for too few numbers, and for numbers of several dimensions. */
    @Nullable
    Quantity result(SourcePosition position, Problems problems) {
        if (units.size() > 1) {
            Comparisons.mismatch(units.firstKey(), units.lastKey(), position, problems);
            return null;
        }
        if (count < (figure == Selection.Figure.DEVIATION ? 2 : 1)) {
            return null;
        }
        Quantity zero = new Quantity(BigDecimal.ZERO, units.isEmpty() ? "" : units.firstKey(), !units.isEmpty());
        BigDecimal n = BigDecimal.valueOf(count);
        return switch (figure) {
            case SUM -> zero.with(sum);
            case AVERAGE -> zero.with(sum.divide(n, Quantity.PRECISION));
            case MINIMUM -> zero.with(extremes.firstKey());
            case MAXIMUM -> zero.with(extremes.lastKey());
            case DEVIATION ->
                zero.asDifference()
                        .with(squares.multiply(n)
                                .subtract(sum.multiply(sum))
                                .divide(n.multiply(n.subtract(BigDecimal.ONE)), Quantity.PRECISION)
                                .sqrt(Quantity.PRECISION));
        };
    }

    /** Only for totals that never lose a number; the others are counted anew from their events. */
    Map<String, Object> save() {
        Map<String, Object> state = new LinkedHashMap<>();
        state.put("count", count);
        state.put("sum", sum.toString());
        state.put("squares", squares.toString());
        state.put(
                "extremes", extremes.keySet().stream().map(BigDecimal::toString).toList());
        state.put("units", List.copyOf(units.keySet()));
        return state;
    }

    void restore(Saved state) {
        count = state.number("count");
        sum = new BigDecimal(state.text("sum"));
        squares = new BigDecimal(state.text("squares"));
        extremes.clear();
        state.texts("extremes").forEach(extreme -> extremes.put(new BigDecimal(extreme), 1L));
        units.clear();
        state.texts("units").forEach(unit -> units.put(unit, 1L));
    }
}
