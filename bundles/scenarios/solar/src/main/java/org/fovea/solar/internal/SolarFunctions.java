package org.fovea.solar.internal;

import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.ValueCodec;
import org.fovea.api.functions.WindowFunction;
import org.osgi.service.component.annotations.Component;

/** Offers {@link Clusters}, {@link Sky} and {@link Dimming} to templates. */
@Component(service = FunctionLibrary.class)
public final class SolarFunctions implements FunctionLibrary {
    @Override
    public List<Class<?>> types() {
        return List.of(Clusters.class, Sky.class);
    }

    @Override
    public List<WindowFunction> windowFunctions() {
        return List.of(new Dimming(), new Dimming.Time());
    }

    @Override
    public List<ValueCodec<?>> codecs() {
        return List.of(new Motion.Codec());
    }
}
