package org.fovea.live.internal;

import org.fovea.api.live.OutputSink;
import org.fovea.live.internal.output.Deliveries;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** Delivers to the sinks on the whiteboard. */
@Component(
        immediate = true,
        service = {})
public final class SinksComponent {
    private final Deliveries deliveries;

    @Activate
    public SinksComponent(@Reference LiveServer server) {
        deliveries = server.deliveries();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addSink(OutputSink sink) {
        deliveries.add(sink);
    }

    void removeSink(OutputSink sink) {
        deliveries.remove(sink);
    }
}
