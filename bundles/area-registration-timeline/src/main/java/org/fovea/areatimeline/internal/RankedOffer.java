package org.fovea.areatimeline.internal;

import java.util.List;
import java.util.Map;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.processing.AreaRegistrationManager;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/**
 * Offers the manager at the ranking that Config Admin gives. It registers the service itself, since a setting arrives
 * as text, and the framework takes any ranking that is no Integer for 0. A change registers it anew, which is what
 * makes greedy references choose again.
 */
@Component(immediate = true, configurationPid = RankedOffer.PID)
public final class RankedOffer implements HealthCheck {
    /** Without a hyphen, which in the name of a .cfg file would start a factory configuration's alias. */
    static final String PID = "org.fovea.areas.timeline";

    private final Ranking ranking;
    private final ServiceRegistration<AreaRegistrationManager> registration;

    @Activate
    public RankedOffer(BundleContext bundle, Map<String, Object> settings) {
        this.ranking = Ranking.of(settings);
        Map<String, Object> properties =
                Map.of(Constants.SERVICE_RANKING, ranking.value(), Constants.SERVICE_DESCRIPTION, "timeline");
        this.registration = bundle.registerService(
                AreaRegistrationManager.class,
                new TimelineAreaRegistrationManager(),
                FrameworkUtil.asDictionary(properties));
    }

    @Deactivate
    void withdraw() {
        registration.unregister();
    }

    @Override
    public List<Finding> check() {
        return ranking.findings();
    }
}
