package org.fovea.player.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.api.live.Home;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Player;
import org.fovea.api.source.InputException;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Offers the player. New settings or a swapped service restart it, and the plays carry on as after any restart. */
@Component(
        immediate = true,
        service = {},
        configurationPid = Settings.PID)
public final class PlayerComponent {
    private final Plays plays;
    private final List<ServiceRegistration<?>> registrations;

    @Activate
    public PlayerComponent(
            @Reference Home home,
            @Reference Intake intake,
            @Reference Deployments deployments,
            @Reference Monitor monitor,
            @Reference EventStreamManager events,
            BundleContext context,
            Map<String, ?> settings) {
        List<Finding> faults = new ArrayList<>();
        Player.Request configured = null;
        try {
            configured = Settings.request(settings);
        } catch (InputException e) {
            String message = Settings.PID + ": " + e.diagnostics().get(0) + "; nothing is played";
            faults.add(new Finding(Stage.CONNECTOR, Level.DEGRADED, message));
        }
        Supplier<Optional<String>> obstacle = () -> Readiness.obstacle(deployments, () -> Readiness.health(context));
        Plays all = new Plays(new Stage(home.path(), intake, deployments, monitor, events, obstacle), configured);
        HealthCheck health =
                () -> Stream.concat(faults.stream(), all.findings().stream()).toList();
        plays = all;
        registrations = List.of(
                context.registerService(Player.class, all, null),
                context.registerService(HealthCheck.class, health, null));
    }

    @Deactivate
    public void close() {
        registrations.forEach(ServiceRegistration::unregister);
        plays.close();
    }
}
