package org.fovea.learning.internal.table;

import java.sql.Driver;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.fovea.learning.internal.shared.Services;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.wiring.BundleWiring;

/** Finds JDBC drivers, which DriverManager cannot do across bundles. */
public final class Drivers {
    private Drivers() {}

    /** Those that are services, and those that a bundle declares for a ServiceLoader. */
    public static List<Driver> in(BundleContext context) {
        List<Driver> drivers = new ArrayList<>(Services.all(context, Driver.class));
        for (Bundle bundle : context.getBundles()) {
            BundleWiring wiring = bundle.adapt(BundleWiring.class);
            if (wiring != null && bundle.getEntry("META-INF/services/java.sql.Driver") != null) {
                ServiceLoader.load(Driver.class, wiring.getClassLoader()).forEach(drivers::add);
            }
        }
        return drivers;
    }
}
