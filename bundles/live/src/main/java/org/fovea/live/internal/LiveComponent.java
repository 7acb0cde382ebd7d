package org.fovea.live.internal;

import java.time.Clock;
import java.util.Map;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.ModelLog;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.OutputCopies;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.Programs;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.source.InputException;
import org.fovea.live.internal.shared.LiveSettings;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;

/** Opens the store in the home, and offers the live services for as long as that is open. */
@Component(
        immediate = true,
        service = {},
        configurationPid = LiveSettings.PID)
public final class LiveComponent {
    private final Registrations registrations;
    private @Nullable LiveServer server;

    @Activate
    public LiveComponent(@Reference Home home, BundleContext bundle, Map<String, Object> properties) {
        registrations = new Registrations(bundle);
        try {
            server = new LiveServer(home.path(), properties, Clock.systemUTC());
        } catch (InputException e) {
            registrations.addFailure("store", e);
            return;
        }
        // First, so that it goes last: the others' users stop while processing still runs.
        registrations.add(LiveServer.class, server);
        registrations.add(OutputStore.class, server.output());
        registrations.add(OutputCopies.class, server.copies());
        if (Boolean.parseBoolean(bundle.getProperty(OutputCopies.GATEWAY))) {
            return;
        }
        registrations.add(HealthCheck.class, server.health());
        registrations.add(Ledger.class, server.ledger());
        registrations.add(Monitor.class, server.monitor());
        registrations.add(StoredEvents.class, server.storedEvents());
        registrations.add(Deployments.class, server.deployments());
        registrations.add(Programs.class, server.programs());
        registrations.add(ModelLog.class, server.models());
        registrations.add(Operations.class, server.operations());
        registrations.add(Intake.class, server.intake());
    }

    @Modified
    void modified(Map<String, Object> properties) {
        if (server != null) {
            server.configure(properties);
        }
    }

    @Deactivate
    void deactivate() {
        registrations.withdraw();
        if (server != null) {
            server.close();
        }
    }
}
