package org.fovea.learning.internal.operator;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.model.Window;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.template.Formula;
import org.jspecify.annotations.Nullable;

/** A function of a window, and what it is applied to. */
record Aggregate(String name, ToDoubleFunction<Window> function, Formula argument) {
    private static final Pattern CALL = Pattern.compile("(?s)\\s*+(\\w++)\\s*+\\((.*)\\)\\s*+");
    private static final Map<String, ToDoubleFunction<Window>> BUILT_IN = Map.of(
            "count", Window::size,
            "sum", Aggregate::sum,
            "average", window -> sum(window) / window.size(),
            "min", window -> values(window).min().orElseThrow(),
            "max", window -> values(window).max().orElseThrow());

    /** Reads a call such as {@code average(value / 1000)}. */
    static Aggregate read(String name, Setting text, StreamOperator.Context context) {
        Matcher call = CALL.matcher(text.text());
        if (!call.matches()) {
            throw text.error("expected a call such as average(value) or count()");
        }
        Map<String, ToDoubleFunction<Window>> known = new TreeMap<>();
        context.functions().windowFunctions().forEach((key, function) -> known.put(key, function::apply));
        known.putAll(BUILT_IN);
        ToDoubleFunction<Window> function = known.get(call.group(1));
        if (function == null) {
            throw new InputException(
                    Diagnostic.error(text.positionAt(0), "unknown-function", "there is no aggregate " + call.group(1))
                            .suggest("there are: " + String.join(", ", known.keySet())));
        }
        if (call.group(2).isBlank()) {
            return new Aggregate(name, function, call.group(1).equals("count") ? Values.TRUE : Values.VALUE);
        }
        return new Aggregate(name, function, context.formula(text, call.start(2), call.end(2)));
    }

    /** Null if there is no result. */
    @Nullable
    Double of(Window window) {
        boolean zeroIfEmpty = function == BUILT_IN.get("count") || function == BUILT_IN.get("sum");
        double result = window.size() > 0 || zeroIfEmpty ? function.applyAsDouble(window) : Double.NaN;
        return Double.isNaN(result) ? null : result;
    }

    private static double sum(Window window) {
        return values(window).sum();
    }

    private static DoubleStream values(Window window) {
        return IntStream.range(0, window.size()).mapToDouble(window::value);
    }
}
