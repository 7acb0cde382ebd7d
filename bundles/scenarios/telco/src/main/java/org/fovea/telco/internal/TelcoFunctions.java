package org.fovea.telco.internal;

import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.ValueCodec;
import org.osgi.service.component.annotations.Component;

/** Offers {@link Surge} and {@link Trail} to templates. */
@Component(service = FunctionLibrary.class)
public final class TelcoFunctions implements FunctionLibrary {
    @Override
    public List<Class<?>> types() {
        return List.of(Surge.class, Trail.class);
    }

    @Override
    public List<ValueCodec<?>> codecs() {
        return List.of(new SurgeCodec());
    }
}
