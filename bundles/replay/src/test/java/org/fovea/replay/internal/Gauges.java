package org.fovea.replay.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.ValueCodec;
import org.fovea.api.model.Window;
import org.fovea.api.template.ProcessingContext;

/** A scenario's library, with a type of its own that may stay in a context. */
public final class Gauges implements FunctionLibrary, ValueCodec<Gauges.Peak> {
    /** The highest of some readings. */
    public record Peak(double level, int readings) {
        public static Peak of(ProcessingContext context, String node) {
            Window window = context.readings(node, "Level");
            return new Peak(
                    IntStream.range(0, window.size())
                            .mapToDouble(window::value)
                            .max()
                            .orElse(0),
                    window.size());
        }
    }

    @Override
    public List<Class<?>> types() {
        return List.of(Peak.class);
    }

    @Override
    public List<ValueCodec<?>> codecs() {
        return List.of(this);
    }

    @Override
    public Class<Peak> type() {
        return Peak.class;
    }

    @Override
    public Object encode(Peak peak) {
        if (peak.readings() < 0) {
            throw new IllegalArgumentException("negative count");
        }
        return List.of(peak.level(), peak.readings());
    }

    @Override
    public Peak decode(Object data) {
        return new Peak((Double) ((List<?>) data).get(0), (Integer) ((List<?>) data).get(1));
    }
}
