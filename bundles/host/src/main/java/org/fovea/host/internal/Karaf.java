package org.fovea.host.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.karaf.main.Main;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.startlevel.BundleStartLevel;
import org.osgi.framework.startlevel.FrameworkStartLevel;

/** The installation's Karaf, in this process, with a home as its base. */
final class Karaf {
    /** The newest Java whose execution environments Karaf lists. */
    private static final int NEWEST_KNOWN_JAVA = 21;

    private final Main main = new Main(new String[0]);

    Karaf(Installation installation, HomeFolder home) throws IOException {
        Path temporary = home.data().resolve("tmp");
        // Config Admin's own copy would outlive a deleted file; this way etc/ is all there is.
        Path configurations = home.data().resolve("config");
        Path instances = home.data().resolve("instances");
        for (Path scratch : new Path[] {temporary, configurations, instances}) {
            Disk.remove(scratch);
            Files.createDirectories(scratch);
        }
        Files.createDirectories(home.log());
        Files.createDirectories(home.path().resolve("deploy"));
        Map<String, Object> settings = new HashMap<>();
        settings.put("java.io.tmpdir", temporary);
        settings.put("java.util.logging.config.file", home.etc().resolve("java.util.logging.properties"));
        settings.put("felix.cm.dir", configurations);
        settings.put("fovea.server.home", home.path());
        settings.put("fovea.shell.port", 0);
        settings.put("fovea.log.pattern", home.log().toString().replace("%", "%%"));
        settings.put("karaf.home", installation.path());
        settings.put("karaf.base", home.path());
        settings.put("karaf.etc", home.etc());
        settings.put("karaf.data", home.data());
        settings.put("karaf.log", home.log());
        settings.put("karaf.instances", instances);
        settings.put("karaf.pid.file", home.data().resolve("karaf.pid"));
        settings.put("karaf.require.successful.features.boot", true);
        settings.put("karaf.startLocalConsole", false);
        settings.put("karaf.startRemoteShell", true);
        // The server has a lock of its own, and is stopped by signals. A command keeps Karaf from saving a random one.
        settings.put("karaf.lock", false);
        settings.put("karaf.handle.sigterm", false);
        // On a busy machine a broker takes longer to start than the 5 s that components wait for one another.
        settings.put("ds.lock.timeout.milliseconds", 60_000);
        settings.put("karaf.shutdown.port", -1);
        settings.put("karaf.shutdown.command", "unused");
        settings.put("karaf.shutdown.timeout", 60_000);
        if (Runtime.version().feature() > NEWEST_KNOWN_JAVA) {
            settings.put(
                    "eecap-" + Runtime.version().feature(),
                    "osgi.ee;osgi.ee=JavaSE;version:List<Version>=\"1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,9,11,17,21\","
                            + "osgi.ee;osgi.ee=JavaSE/compact1;version:List<Version>=\"1.8,9,11,17,21\","
                            + "osgi.ee;osgi.ee=OSGi/Minimum;version:List<Version>=\"1.0,1.1,1.2\"");
        }
        settings.forEach((key, value) -> System.setProperty(key, value.toString()));
    }

    /** Returns while the bundles are still starting. */
    BundleContext launch() throws Exception {
        main.launch();
        return main.getFramework().getBundleContext();
    }

    boolean isRunning() {
        return main.getFramework().getState() == Bundle.ACTIVE;
    }

    boolean hasStartedItsBundles() {
        return main.getFramework().adapt(FrameworkStartLevel.class).getStartLevel()
                >= Integer.getInteger("org.osgi.framework.startlevel.beginning", 0);
    }

    /** A part that was stopped for a swap would otherwise stay so, and the server would never be ready. */
    void startStoppedParts() {
        for (Bundle bundle : main.getFramework().getBundleContext().getBundles()) {
            if (bundle.getLocation().startsWith("mvn:org.fovea/")
                    && !bundle.adapt(BundleStartLevel.class).isPersistentlyStarted()) {
                try {
                    bundle.start();
                } catch (BundleException e) {
                    System.err.println("fovea: cannot start " + bundle.getSymbolicName() + ": " + e.getMessage());
                }
            }
        }
    }

    /** False if the bundles took too long. */
    boolean stop() throws Exception {
        return main.destroy();
    }
}
