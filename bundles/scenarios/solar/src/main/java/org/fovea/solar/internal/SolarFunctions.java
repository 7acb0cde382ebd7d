package org.fovea.solar.internal;

import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.osgi.service.component.annotations.Component;

/** Offers {@link Clusters} and {@link Shadows} to templates. */
@Component(service = FunctionLibrary.class)
public final class SolarFunctions implements FunctionLibrary {
    @Override
    public List<Class<?>> types() {
        return List.of(Clusters.class, Shadows.class);
    }
}
