package org.fovea.solar.internal;

import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.osgi.service.component.annotations.Component;

/** Offers {@link CloudTracks} to templates. */
@Component(service = FunctionLibrary.class)
public final class CloudTrackFunctions implements FunctionLibrary {
    @Override
    public List<Class<?>> types() {
        return List.of(CloudTracks.class);
    }
}
