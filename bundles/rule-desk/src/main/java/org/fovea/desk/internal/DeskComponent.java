package org.fovea.desk.internal;

import java.time.Clock;
import java.util.List;
import org.fovea.api.http.WebRoutes;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.Programs;
import org.fovea.api.live.RuleDesk;
import org.fovea.desk.internal.actions.Retry;
import org.fovea.rules.model.Applications;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Offers rule management for as long as the runtime is there. */
@Component(
        immediate = true,
        service = {})
public final class DeskComponent {
    private final Desk desk;
    private final List<ServiceRegistration<?>> registrations;

    @Activate
    public DeskComponent(
            BundleContext context,
            @Reference Programs programs,
            @Reference Ledger ledger,
            @Reference Monitor monitor,
            @Reference Accounts accounts,
            @Reference Applications reader,
            @Reference ChannelsComponent channels) {
        desk = new Desk(
                new Desk.Parts(programs, ledger, monitor, accounts, reader),
                channels.channels(),
                Clock.systemUTC(),
                Retry.Backoff.USUAL);
        registrations = List.of(
                context.registerService(WebRoutes.class, desk.routes(), null),
                context.registerService(RuleDesk.class, desk, null),
                context.registerService(OutputSink.class, desk.actions().sink(), null),
                context.registerService(HealthCheck.class, desk.actions(), null));
    }

    @Deactivate
    void stop() {
        registrations.forEach(ServiceRegistration::unregister);
        desk.close();
    }
}
