package org.fovea.fuseki.internal;

import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** One for each configuration, and so for each dataset. */
@Component(immediate = true, configurationPid = Settings.PID, configurationPolicy = ConfigurationPolicy.REQUIRE)
public final class FusekiComponent implements HealthCheck {
    private final HealthCheck health;
    private final @Nullable Poller poller;

    @Activate
    public FusekiComponent(
            @Reference KnowledgeClient client, @Reference Deployments deployments, Map<String, Object> configuration) {
        String name = Settings.nameOf(configuration);
        HealthCheck state;
        Poller started = null;
        try {
            Settings settings = Settings.of(configuration);
            Mirror mirror = new Mirror(name, client.open(settings.server()), deployments);
            started = new Poller(name, mirror, settings.interval());
            state = mirror;
        } catch (InputException e) {
            Finding fault = new Finding(name, Level.DEGRADED, "bad setting in " + Settings.PID + ": " + Mirror.why(e));
            state = () -> List.of(fault);
        }
        health = state;
        poller = started;
    }

    @Override
    public List<Finding> check() {
        return health.check();
    }

    /** The copy stays in force. */
    @Deactivate
    public void stop() {
        if (poller != null) {
            poller.close();
        }
    }
}
