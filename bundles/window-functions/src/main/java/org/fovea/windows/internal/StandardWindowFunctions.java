package org.fovea.windows.internal;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;
import org.osgi.service.component.annotations.Component;

/** Offers the standard window functions under the names that rules call them by. */
@Component(service = FunctionLibrary.class)
public final class StandardWindowFunctions implements FunctionLibrary {
    private static final List<WindowFunction> FUNCTIONS = List.of(
            new Named("first", Changes::first),
            new Named("last", Changes::last),
            new Named("drop", Changes::drop),
            new Named("relativeDrop", Changes::relativeDrop),
            new Named("shift", Changes::shift),
            new Named("rate", Changes::rate),
            new Named("slope", Statistics::slope),
            new Named("stddev", Statistics::standardDeviation),
            new Named("zscore", Statistics::zscore),
            new Named("median", Statistics::median));

    @Override
    public List<WindowFunction> windowFunctions() {
        return FUNCTIONS;
    }

    private record Named(String name, ToDoubleFunction<Window> function) implements WindowFunction {
        @Override
        public double apply(Window window) {
            return function.applyAsDouble(window);
        }
    }
}
