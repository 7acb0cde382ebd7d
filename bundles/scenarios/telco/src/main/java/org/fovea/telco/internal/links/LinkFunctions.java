package org.fovea.telco.internal.links;

import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.ValueCodec;
import org.fovea.api.functions.WindowFunction;
import org.osgi.service.component.annotations.Component;

/** Offers the functions of link-failure.sptl to templates. */
@Component(service = FunctionLibrary.class)
public final class LinkFunctions implements FunctionLibrary {
    @Override
    public List<Class<?>> types() {
        return List.of(Ports.class, DownReport.class, Outage.class, Change.class, Rerouting.class);
    }

    @Override
    public List<WindowFunction> windowFunctions() {
        return List.of(new Silence(), new Uptime());
    }

    @Override
    public List<ValueCodec<?>> codecs() {
        return LinkCodecs.ALL;
    }
}
