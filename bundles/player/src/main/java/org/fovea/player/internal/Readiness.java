package org.fovea.player.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.osgi.framework.BundleContext;
import org.osgi.util.tracker.ServiceTracker;

/** Says what keeps the server from being ready, since events played before a template is there would be missed. */
final class Readiness {
    private Readiness() {}

    static Optional<String> obstacle(Deployments deployments, Supplier<List<Finding>> health) {
        if (deployments.templates().stream().noneMatch(template -> template.status() == Deployments.Status.ACTIVE)) {
            return Optional.of("waiting for an active template");
        }
        return health.get().stream()
                .filter(finding -> finding.level() == Level.DOWN)
                .map(finding -> "waiting for " + finding.part() + ": " + finding.message())
                .findFirst();
    }

    /** Looked up when asked, as the player is a health check itself. */
    static List<Finding> health(BundleContext context) {
        ServiceTracker<HealthCheck, HealthCheck> checks = new ServiceTracker<>(context, HealthCheck.class, null);
        checks.open();
        try {
            return checks.getTracked().values().stream()
                    .flatMap(check -> check.check().stream())
                    .toList();
        } finally {
            checks.close();
        }
    }
}
