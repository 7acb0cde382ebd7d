package org.fovea.windows.internal;

import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;
import org.osgi.service.component.annotations.Component;

/** Offers the standard window functions under the names that rules call them by. */
@Component(service = FunctionLibrary.class)
public final class StandardWindowFunctions implements FunctionLibrary {
    /** Each has a class of its own, so that the JIT compiler can inline it into the rule that calls it. */
    private static final List<WindowFunction> FUNCTIONS = List.of(
            new Named("first") {
                @Override
                public double apply(Window window) {
                    return Changes.first(window);
                }
            },
            new Named("last") {
                @Override
                public double apply(Window window) {
                    return Changes.last(window);
                }
            },
            new Named("drop") {
                @Override
                public double apply(Window window) {
                    return Changes.drop(window);
                }
            },
            new Named("relativeDrop") {
                @Override
                public double apply(Window window) {
                    return Changes.relativeDrop(window);
                }
            },
            new Named("shift") {
                @Override
                public double apply(Window window) {
                    return Changes.shift(window);
                }
            },
            new Named("rate") {
                @Override
                public double apply(Window window) {
                    return Changes.rate(window);
                }
            },
            new Named("slope") {
                @Override
                public double apply(Window window) {
                    return Statistics.slope(window);
                }
            },
            new Named("stddev") {
                @Override
                public double apply(Window window) {
                    return Statistics.standardDeviation(window);
                }
            },
            new Named("zscore") {
                @Override
                public double apply(Window window) {
                    return Statistics.zscore(window);
                }
            },
            new Named("median") {
                @Override
                public double apply(Window window) {
                    return Statistics.median(window);
                }
            });

    @Override
    public List<WindowFunction> windowFunctions() {
        return FUNCTIONS;
    }

    private abstract static class Named implements WindowFunction {
        private final String name;

        Named(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }
    }
}
