package org.fovea.drools.internal.accumulate;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.drools.core.base.accumulators.AbstractAccumulateFunction;
import org.fovea.api.functions.Functions;
import org.fovea.api.model.Window;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.AccumulateFunction;

/** The functions that one compilation adds to Drools' own, or puts in their place. */
public final class AccumulateFunctions {
    /** The names that rules call the built-in functions by. */
    public static final List<String> BUILT_IN = List.of(
            "average", "collectList", "collectSet", "count", "max", "min", "standardDeviation", "sum", "variance");

    private AccumulateFunctions() {}

    public static Map<String, AccumulateFunction<?>> of(Functions functions) {
        Map<String, AccumulateFunction<?>> all = new LinkedHashMap<>();
        functions.windowFunctions().forEach((name, function) -> {
            if (!BUILT_IN.contains(name)) {
                all.put(name, numeric(function::apply));
            }
        });
        all.put("sum", new Aggregation(Double.class, () -> new ExactSum(false)));
        all.put("average", new Aggregation(Double.class, () -> new ExactSum(true)));
        // Drools picks minN and maxN for floating-point arguments. Its own depend on where a NaN once stood.
        all.put("minN", ordered(Number.class, readings -> extreme(readings, Math::min)));
        all.put("maxN", ordered(Number.class, readings -> extreme(readings, Math::max)));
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

    private static @Nullable Object extreme(Readings readings, DoubleBinaryOperator choice) {
        Number best = null;
        for (Object value : readings.values()) {
            if (value instanceof Number number
                    && (best == null || beats(number.doubleValue(), best.doubleValue(), choice))) {
                best = number;
            }
        }
        return best;
    }

    private static boolean beats(double challenger, double best, DoubleBinaryOperator choice) {
        return Double.compare(choice.applyAsDouble(best, challenger), best) != 0;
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
