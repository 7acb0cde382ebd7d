package org.fovea.flink.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.live.Home;
import org.fovea.api.live.UnavailableException;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.osgi.framework.BundleContext;

/** Starts a driver for each combination of settings and bundles that is in use. Any thread. */
final class Drivers implements AutoCloseable {
    private final BundleContext context;
    private final Map<String, ?> configured;
    private final Map<Key, Driver> drivers = new HashMap<>();
    private final List<DriverProcess> processes = new ArrayList<>();

    private record Key(Configuration configuration, JobBundles bundles) {}

    Drivers(BundleContext context, Map<String, ?> configured) {
        this.context = context;
        this.configured = configured;
    }

    /** Throws an InputException if the add-on is missing or a setting is faulty. */
    synchronized Driver acquire(Map<String, String> overrides) {
        Path home = Path.of(Objects.requireNonNullElse(context.getProperty(Home.PROPERTY), ""));
        Configuration configuration = Configuration.of(configured, home.toAbsolutePath(), overrides);
        FlinkSettings settings = configuration.settings();
        AddOn addOn = AddOn.find(settings, context);
        Key key = new Key(configuration, JobBundles.of(context));
        Driver known = drivers.get(key);
        if (known != null && known.acquire()) {
            return known;
        }
        processes.removeIf(DriverProcess::hasEnded);
        drivers.values().retainAll(processes.stream().map(DriverProcess::driver).toList());
        try {
            DriverProcess process = DriverProcess.start(configuration, addOn, key.bundles());
            processes.add(process);
            drivers.put(key, process.driver());
            return process.driver();
        } catch (IOException e) {
            throw new UnavailableException(
                    UnavailableException.Cause.AWAY, "cannot start the process for " + settings + ": " + e);
        }
    }

    @Override
    public synchronized void close() {
        processes.forEach(process -> process.driver().stop());
        processes.forEach(DriverProcess::awaitEnd);
    }
}
