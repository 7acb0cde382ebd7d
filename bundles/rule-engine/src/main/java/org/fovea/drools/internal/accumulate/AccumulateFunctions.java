package org.fovea.drools.internal.accumulate;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.drools.core.base.accumulators.AbstractAccumulateFunction;
import org.fovea.api.functions.Functions;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.Window;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.AccumulateFunction;

/** The functions that one compilation adds to Drools' own, or puts in their place. */
public final class AccumulateFunctions {
    /** The names that rules call the built-in functions by. */
    public static final List<String> BUILT_IN = List.of(
            "average", "collectList", "collectSet", "count", "max", "min", "standardDeviation", "sum", "variance");

    /** Drools' suffix for the variant of min or max that takes floating-point arguments. */
    public static final String OF_DOUBLES = "N";

    private AccumulateFunctions() {}

    public static Map<String, AccumulateFunction<?>> of(Functions functions) {
        Map<String, AccumulateFunction<?>> all = new LinkedHashMap<>();
        functions.windowFunctions().forEach((name, function) -> {
            if (!BUILT_IN.contains(name)) {
                all.put(name, numeric(function::apply));
            }
        });
        all.put("sum", new Aggregation(Double.class, () -> new ExactSum(false)));
        all.put("sum" + OF_DOUBLES, new Aggregation(Double.class, () -> new ExactSum(false)));
        all.put("average", new Aggregation(Double.class, () -> new ExactSum(true)));
        // Drools' own depend on where a NaN once stood.
        all.put("min", ordered(Comparable.class, readings -> extreme(readings, -1)));
        all.put("max", ordered(Comparable.class, readings -> extreme(readings, 1)));
        all.put("min" + OF_DOUBLES, ordered(Double.class, readings -> asDouble(extreme(readings, -1))));
        all.put("max" + OF_DOUBLES, ordered(Double.class, readings -> asDouble(extreme(readings, 1))));
        all.put("variance", numeric(AccumulateFunctions::variance));
        all.put("standardDeviation", numeric(window -> Math.sqrt(variance(window))));
        all.put("collectList", ordered(List.class, Readings::values));
        all.put("collectSet", ordered(Set.class, readings -> new LinkedHashSet<>(readings.values())));
        return all;
    }

    /** Whether this is the state of one of our functions, or of a count or an exact one of Drools' own. */
    public static boolean isBuiltIn(@Nullable Object state) {
        return state instanceof Aggregate
                || (state != null
                        && state.getClass().getEnclosingClass() != null
                        && AbstractAccumulateFunction.class.isAssignableFrom(
                                state.getClass().getEnclosingClass()));
    }

    private static Aggregation ordered(Class<?> resultType, Readings.Summary summary) {
        return new Aggregation(resultType, () -> new Readings(summary));
    }

    private static Aggregation numeric(ToDoubleFunction<Window> function) {
        return ordered(Double.class, readings -> {
            Window window = readings.numbers();
            double result = window.size() == 0 ? Double.NaN : function.applyAsDouble(window);
            return Double.isNaN(result) ? null : result;
        });
    }

    private static @Nullable Double asDouble(@Nullable Object value) {
        return value == null ? null : Aggregate.number(value);
    }

    /** The greatest value if the sign is positive, else the least. A NaN beats every number, as in {@link Math#max}. */
    private static @Nullable Object extreme(Readings readings, int sign) {
        Object best = null;
        for (Object reading : readings.values()) {
            Object value = reading instanceof MeasurementEvent event ? event.getValue() : reading;
            if (value instanceof Double number && number.isNaN()) {
                return value;
            }
            if (value != null && (best == null || sign * Integer.signum(compare(value, best)) > 0)) {
                best = value;
            }
        }
        return best;
    }

    @SuppressWarnings("unchecked") // Values that cannot be compared are the template's fault, and reported as such.
    private static int compare(Object a, Object b) {
        return a instanceof Number first && b instanceof Number second && a.getClass() != b.getClass()
                ? Double.compare(first.doubleValue(), second.doubleValue())
                : ((Comparable<Object>) a).compareTo(b);
    }

    private static double variance(Window window) {
        double mean = 0;
        for (int i = 0; i < window.size(); i++) {
            mean += window.value(i) - window.value(0);
        }
        mean /= window.size();
        double squares = 0;
        for (int i = 0; i < window.size(); i++) {
            double deviation = window.value(i) - window.value(0) - mean;
            squares += deviation * deviation;
        }
        return squares / window.size();
    }
}
