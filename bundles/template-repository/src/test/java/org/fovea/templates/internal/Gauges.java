package org.fovea.templates.internal;

import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;

/** A function library with something of each kind. */
public final class Gauges implements FunctionLibrary, WindowFunction {
    @Override
    public List<Class<?>> types() {
        return List.of(Gauge.class);
    }

    @Override
    public List<WindowFunction> windowFunctions() {
        return List.of(this);
    }

    @Override
    public String name() {
        return "oldest";
    }

    @Override
    public double apply(Window window) {
        return window.value(0);
    }

    /** A type for templates. */
    public static final class Gauge {
        private final double level;

        public Gauge(double level) {
            this.level = level;
        }

        public static Gauge of(double level) {
            return new Gauge(level);
        }

        public static Gauge of(String level) {
            return new Gauge(Double.parseDouble(level));
        }

        public double getLevel() {
            return level;
        }

        public double plus(double more) {
            return level + more;
        }
    }
}
