package org.fovea.telco.internal;

import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.ValueCodec;
import org.fovea.api.functions.WindowFunction;
import org.fovea.telco.internal.dos.Gauge;
import org.fovea.telco.internal.dos.LastingStep;
import org.fovea.telco.internal.dos.Surge;
import org.fovea.telco.internal.dos.Trail;
import org.fovea.telco.internal.dos.UsualCodec;
import org.osgi.service.component.annotations.Component;

/** Offers the functions of the network templates. */
@Component(service = FunctionLibrary.class)
public final class TelcoFunctions implements FunctionLibrary {
    @Override
    public List<Class<?>> types() {
        return List.of(Gauge.class, Trail.class);
    }

    @Override
    public List<WindowFunction> windowFunctions() {
        return List.of(new Surge(), new LastingStep());
    }

    @Override
    public List<ValueCodec<?>> codecs() {
        return List.of(new UsualCodec());
    }
}
