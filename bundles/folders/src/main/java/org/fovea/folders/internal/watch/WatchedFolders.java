package org.fovea.folders.internal.watch;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.ModelDeployments;
import org.fovea.api.live.Operations;
import org.fovea.api.live.Programs;
import org.fovea.api.model.Times;
import org.fovea.folders.internal.Ticker;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Watches the home's folders for as long as the live runtime is there. */
@Component(immediate = true, service = HealthCheck.class, configurationPid = WatchedFolders.PID)
public final class WatchedFolders implements HealthCheck {
    static final String PID = "org.fovea.folders";

    private static final Duration SETTLE = Duration.ofSeconds(1);
    private static final Duration SHORTEST = Duration.ofMillis(40);
    private static final int SCANS_PER_SETTLING = 4;

    private final List<Finding> faults = new ArrayList<>();
    private final Watcher watcher;
    private final Ticker ticker;

    @Activate
    public WatchedFolders(
            @Reference Home home,
            @Reference Deployments deployments,
            @Reference Programs programs,
            @Reference Operations operations,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    ModelDeployments models,
            Map<String, ?> settings) {
        Duration settle = settle(settings.get("settle"));
        watcher = new Watcher(new Target(home.path(), deployments, programs, models), operations, settle);
        ticker = new Ticker("fovea-folders", settle.dividedBy(SCANS_PER_SETTLING), () -> watcher.scan(Instant.now()));
    }

    @Deactivate
    public void close() {
        ticker.close();
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings =
                Stream.concat(faults.stream(), watcher.findings().stream()).toList();
        return findings.isEmpty()
                ? List.of(new Finding(
                        Watcher.PART, Level.OK, "watching templates/, knowledge/ and the folders of programs"))
                : findings;
    }

    private Duration settle(@Nullable Object setting) {
        if (setting == null) {
            return SETTLE;
        }
        Optional<Duration> settle =
                Times.duration(setting.toString().strip()).filter(duration -> duration.compareTo(SHORTEST) >= 0);
        if (settle.isEmpty()) {
            faults.add(new Finding(
                    Watcher.PART,
                    Level.DEGRADED,
                    PID + ": settle: expected a duration from 40ms, such as 5s, but got '" + setting + "'; using 1s"));
        }
        return settle.orElse(SETTLE);
    }
}
