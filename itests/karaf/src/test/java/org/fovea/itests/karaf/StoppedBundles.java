package org.fovea.itests.karaf;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.SynchronousBundleListener;

/** Notes which bundles stop while it is open. */
final class StoppedBundles implements SynchronousBundleListener, AutoCloseable {
    private final BundleContext context;
    private final List<String> names = new CopyOnWriteArrayList<>();

    StoppedBundles(BundleContext context) {
        this.context = context;
        context.addBundleListener(this);
    }

    List<String> names() {
        return List.copyOf(names);
    }

    @Override
    public void bundleChanged(BundleEvent event) {
        if (event.getType() == BundleEvent.STOPPED) {
            names.add(event.getBundle().getSymbolicName());
        }
    }

    @Override
    public void close() {
        context.removeBundleListener(this);
    }
}
